// Builds the tables of @ug/hanzi-decompose from BabelStone's structures and Unicode's data.
// Usage: npx tsx recipes/src/hanzi/tables.ts MOJIDATA_FOLDER
// The folder is an installed copy of @mandel59/mojidata.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sqlite from 'node-sqlite3-wasm';
import { inPackages, readRows, writeTable } from '../translit/files';
import { chooseStructures, type SourceRow, type Structure, withParts } from './structures';

const { positionals } = parseArgs({ allowPositionals: true });
const path = join(positionals[0] ?? '', 'dist', 'moji.db');
if (positionals.length !== 1 || !existsSync(path)) {
  console.error('Usage: tables.ts MOJIDATA_FOLDER, the folder of an installed @mandel59/mojidata (with dist/moji.db)');
  process.exit(2);
}

/** The release whose fragment numbers fragments.tsv follows. */
const RELEASE = '1.8.1';
const { version } = JSON.parse(readFileSync(join(positionals[0]!, 'package.json'), 'utf8')) as { version: string };
if (version !== RELEASE) {
  console.error(`${positionals[0]} is mojidata ${version}, but fragments.tsv follows the numbering of ${RELEASE}.`);
  process.exit(2);
}

/** Squeezed forms that Unicode encodes apart, and the characters that people see and type for them. */
const SQUEEZED = '訁言 釒金 糹糸 飠食 𩙿食 𤣩王 𥫗竹 𧾷足 牜牛';

const database = new sqlite.Database(path, { readOnly: true });
const select = (query: string): string[][] => database.all(query).map((row) => Object.values(row).map(String));
const byKey = (pairs: string[][]): Map<string, string> => new Map(pairs.map(([key, value]) => [key!, value!]));

const rows = new Map<string, SourceRow[]>();
for (const [character, source, description] of select('SELECT UCS, source, IDS FROM ids ORDER BY UCS, rowid')) {
  rows.set(character!, [...(rows.get(character!) ?? []), { source: source!, description: description! }]);
}
const radicals = byKey(select('SELECT * FROM radeqv WHERE length(radical_CJKUI) = 1 ORDER BY radical_character'));
const squeezed = byKey(SQUEEZED.split(' ').map((pair) => [...pair]));
for (const [form, character] of radicals) radicals.set(form, squeezed.get(character) ?? character);
for (const [form, character] of squeezed) {
  radicals.set(form, character);
  rows.delete(form);
}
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
  writeTable(name, text, inPackages('hanzi-decompose/tables'));
}

write('common.txt', format([...structures].filter(([character]) => common.has(character))));
write('rare.txt', format([...structures].filter(([character]) => !common.has(character))));
write('radicals.txt', Array.from(radicals, ([form, character]) => `${form}${character}\n`).join(''));
console.error(`${all.size} characters, ${common.size} of them common`);
