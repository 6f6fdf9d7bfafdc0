import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { type Corpus, type Side, wordsAt } from '../align/corpus';
import { formatArpa, readLanguageModel } from '../formats/arpa';
import { formatIni, readIni } from '../formats/ini';
import { escapeText } from '../formats/moses';
import { formatPharaoh } from '../formats/pharaoh';
import { formatTable, readTables } from '../formats/phrase-table';
import { readComponents, readManifest, readStage } from '../model/load';
import { FORMAT_VERSION, MODEL_TYPE, searchSchema } from '../model/manifest';
import { MAX_DISTORTION } from '../search/coverage';
import { nameFeatures, weightVector } from '../search/features';
import { learnText } from '../text/codec';
import { type Rows, rowCount } from '../util/rows';
import { validate } from '../util/validate';
import { type FolderOptions, filesOf, hashFile, ModelFolder } from './folder';
import { openText, writeText } from './text';

/** Turns a Moses model into a model folder, with its weights. Like Moses, it takes and gives tokens separated by spaces. */
export async function importMoses(ini: string, options: FolderOptions & { from: string; to: string }): Promise<void> {
  const { from, to } = options;
  const folder = new ModelFolder(options);
  const { paths, weights, distortionLimit } = await readIni(openText(ini));
  // Moses' -1 means no limit.
  const search = validate(
    searchSchema,
    { distortionLimit: distortionLimit < 0 ? MAX_DISTORTION : distortionLimit },
    ini,
  );
  const locate = (path: string): string => {
    const full = resolve(dirname(ini), path);
    return !existsSync(full) && existsSync(`${full}.gz`) ? `${full}.gz` : full;
  };
  const [table, arpa, reordering] = [
    locate(paths.translation),
    locate(paths.languageModel),
    paths.reordering && locate(paths.reordering),
  ];
  const [arpaHash, ...tableHashes] = await Promise.all([arpa, table, reordering].map(hashFile));
  const phrases = await folder.stage('phrases', tableHashes, () =>
    readTables(openText(table), reordering ? openText(reordering) : undefined),
  );
  const languageModel = await folder.stage('language-model', [arpaHash], () => readLanguageModel(openText(arpa)));
  const text = await folder.stage('text', [from, to], () =>
    learnText([], { from, to, segmentation: 'none', direction: 'forward' }),
  );
  await folder.finish({
    type: MODEL_TYPE,
    formatVersion: FORMAT_VERSION,
    from,
    to,
    search,
    weights: nameFeatures(weightVector(phrases.value.width, weights)),
    files: { text: text.file, phrases: phrases.file, languageModel: languageModel.file },
  });
}

function* formatSide(side: Side): Generator<string> {
  for (let s = 0; s < rowCount(side); s++) yield escapeText(wordsAt(side, s).join(' '));
}

export interface ExportOptions {
  gzip?: boolean | undefined;
  /** Replace files of the same names in the folder. */
  force?: boolean | undefined;
}

/** Writes a model's tables, language model, weights, tokenised corpus and alignment in Moses' formats. Returns the paths. */
export async function exportMoses(model: string, out: string, { gzip, force }: ExportOptions = {}): Promise<string[]> {
  const read = filesOf(model);
  const manifest = await readManifest(read);
  const { table, languageModel } = await readComponents(read, manifest);
  const suffix = gzip ? '.gz' : '';
  const paths = {
    translation: `phrase-table${suffix}`,
    reordering: `reordering-table${suffix}`,
    languageModel: `lm.arpa${suffix}`,
  };
  const weights = nameFeatures(weightVector(table.columns.width, manifest.weights));
  const files: [string, () => Iterable<string>][] = [
    [paths.translation, () => formatTable(table, 'phrases')],
    [paths.reordering, () => formatTable(table, 'reordering')],
    [paths.languageModel, () => [formatArpa(languageModel)]],
    ['moses.ini', () => formatIni({ paths, weights, distortionLimit: manifest.search.distortionLimit })],
  ];
  if (manifest.files.corpus && manifest.files.alignment) {
    const corpus = await readStage<Corpus>(read, manifest.files.corpus);
    const links = await readStage<Rows>(read, manifest.files.alignment);
    for (const side of ['source', 'target'] as const)
      files.push([`corpus.${side}${suffix}`, () => formatSide(corpus[side])]);
    files.push([`alignment${suffix}`, () => formatPharaoh(links)]);
  }
  const written = files.map(([name]) => join(out, name));
  const taken = written.find((path) => existsSync(path));
  if (taken && !force) throw new Error(`${taken} exists; --force replaces it`);
  await mkdir(out, { recursive: true });
  for (const [i, [, lines]] of files.entries()) await writeText(written[i]!, lines());
  return written;
}
