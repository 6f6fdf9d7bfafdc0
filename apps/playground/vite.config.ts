import { defineConfig } from 'vite';
import { offline } from './offline';

export default defineConfig({
  base: './',
  plugins: [offline()],
  worker: { format: 'es' },
  build: {
    // The page's policy refuses data: URLs.
    assetsInlineLimit: 0,
    // The worker holds the lexicon and the transliteration tables.
    chunkSizeWarningLimit: Infinity,
    reportCompressedSize: false,
    modulePreload: false,
  },
  // The browser keeps corrections by origin, so the port must not drift.
  preview: { host: 'localhost', port: 4890, strictPort: true },
});
