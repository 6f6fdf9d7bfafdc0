import type { Tradition } from './origins/tradition.js';
import { TABLES } from './shipped-tables.js';
import { lazy } from './tables.js';
import { traditionsFrom } from './traditions.js';

export const shippedTraditions: () => Tradition[] = /* @__PURE__ */ lazy(() =>
  traditionsFrom((file) => TABLES[file]!()),
);
