// What browser.ts bundles for Chromium.
export { pipeline } from '@ug/nmt-core';
