import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstCell, packIndex, RowIndex } from '../src/row-index';

const key = fc.string({ unit: fc.constantFrom('a', 'ئ', '王', '𠀀'), maxLength: 3 });

test('a stored index finds the rows that a scan of the table does', () => {
  fc.assert(
    fc.property(fc.array(key, { size: 'medium' }), key, fc.constantFrom('', '\n'), (keys, other, end) => {
      const rows = keys.map((each, i) => `${each}\t${i}`);
      const table = rows.join('\n') + end;
      const index = new RowIndex(table, firstCell, packIndex(table, firstCell));
      expect(index.size).toBe(new Set(keys).size);
      for (const wanted of [...keys, other]) {
        expect(index.get(wanted) ?? []).toEqual(rows.filter((_, i) => keys[i] === wanted));
      }
    }),
  );
});
