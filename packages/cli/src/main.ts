#!/usr/bin/env node
// V8's compiled code is kept in the temporary folder for the next run. That serves only modules loaded after this call.
process.getBuiltinModule('node:module').enableCompileCache();
await import('./program');

export {};
