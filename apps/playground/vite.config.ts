import { defineConfig } from 'vite';
import { offline } from './offline.ts';

export default defineConfig({
  base: './',
  plugins: [offline()],
  // In one file, since the network may be gone by the time that the worker would import another.
  worker: { format: 'es', rolldownOptions: { output: { codeSplitting: false } } },
  build: {
    // The page's policy refuses data: URLs.
    assetsInlineLimit: 0,
    // The worker holds the lexicon and the transliteration tables.
    chunkSizeWarningLimit: Infinity,
    reportCompressedSize: false,
    modulePreload: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  // The browser keeps corrections by origin, so the port must not drift.
  preview: { host: 'localhost', port: 4890, strictPort: true },
});
