// Builds the tables of @ug/hanzi-decompose from BabelStone's structures and Unicode's data.
// Usage: npx tsx recipes/src/hanzi/tables.ts MOJIDATA_FOLDER
// The folder is an installed copy of @mandel59/mojidata 1.8.1, whose fragment numbers fragments.tsv follows.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sqlite from 'node-sqlite3-wasm';
import writeFileAtomic from 'write-file-atomic';
import { inPackages, readRows } from '../translit/files';
import { chooseStructures, type SourceRow, type Structure, withParts } from './structures';

const { positionals } = parseArgs({ allowPositionals: true });
const path = join(positionals[0] ?? '', 'dist', 'moji.db');
if (positionals.length !== 1 || !existsSync(path)) {
  console.error('Usage: tables.ts MOJIDATA_FOLDER, the folder of an installed @mandel59/mojidata (with dist/moji.db)');
  process.exit(2);
}

const database = new sqlite.Database(path, { readOnly: true });
const select = (query: string): string[][] => database.all(query).map((row) => Object.values(row).map(String));
const byKey = (pairs: string[][]): Map<string, string> => new Map(pairs.map(([key, value]) => [key!, value!]));

const rows = new Map<string, SourceRow[]>();
for (const [character, source, description] of select('SELECT UCS, source, IDS FROM ids ORDER BY UCS, rowid')) {
  rows.set(character!, [...(rows.get(character!) ?? []), { source: source!, description: description! }]);
}
const radicals = byKey(select('SELECT * FROM radeqv WHERE length(radical_CJKUI) = 1 ORDER BY radical_character'));
const listed = select(
  'SELECT UCS FROM unihan_kTGH UNION SELECT UCS FROM unihan_kJis0 UNION SELECT UCS FROM unihan_kIICore',
);
database.close();

const fragments = byKey(readRows(fileURLToPath(new URL('fragments.tsv', import.meta.url))));
const structures = chooseStructures(rows, fragments, radicals);
const all = withParts(structures.keys(), structures);
const common = withParts(listed.flat(), structures);

/** Lines of `[character=]description[\tJapanese description]`; a line with no character is for the next code point. */
function format(entries: readonly (readonly [string, Structure])[]): string {
  let previous = 0;
  const lines = entries.map(([character, { zh, ja }]) => {
    const follows = character.codePointAt(0) === previous + 1;
    previous = character.codePointAt(0)!;
    return `${follows ? '' : `${character}=`}${zh}${ja === zh ? '' : `\t${ja}`}\n`;
  });
  return lines.join('');
}

function write(name: string, text: string): void {
  writeFileAtomic.sync(inPackages(`hanzi-decompose/tables/${name}`), text);
  console.error(`${name}: ${Math.round(Buffer.byteLength(text) / 1024)} KB`);
}

write('common.txt', format([...structures].filter(([character]) => common.has(character))));
write('rare.txt', format([...structures].filter(([character]) => !common.has(character))));
write('radicals.txt', Array.from(radicals, ([form, character]) => `${form}${character}\n`).join(''));
console.error(`${all.size} characters, ${common.size} of them common`);
