import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [
    {
      name: 'tables-as-strings',
      enforce: 'pre',
      load: (id) => (/\.(tsv|txt)$/.test(id) ? `export { default } from ${JSON.stringify(`${id}?raw`)};` : null),
    },
  ],
  test: {
    include: ['{packages/*,recipes,bench}/test/**/*.test.ts'],
    setupFiles: ['scripts/seed-properties.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
