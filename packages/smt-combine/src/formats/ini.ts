import type { Features } from '../search/features';
import { splitAtSpaces } from '../text/tokens';
import { eachLine, formatNumber, parseNumber, quote, type TextFile } from './moses';

/** What a `moses.ini` says about a phrase-based model. */
export interface MosesConfig {
  paths: { translation: string; languageModel: string; reordering?: string };
  weights: Features;
  distortionLimit: number;
}

/** Moses' kinds of feature, and our names for them. */
const KINDS = new Map([
  ['PhraseDictionaryMemory', 'translation'],
  ['LexicalReordering', 'reordering'],
  ['KENLM', 'languageModel'],
  ['SRILM', 'languageModel'],
  ['WordPenalty', 'words'],
  ['PhrasePenalty', 'phrases'],
  ['Distortion', 'distortion'],
  ['UnknownWordPenalty', 'unknown'],
]);
/** Moses counts -100 for an unknown word, where we count -1. */
const UNKNOWN_SCALE = 100;

export function formatIni({ paths, weights, distortionLimit }: MosesConfig): string[] {
  const factors = 'input-factor=0 output-factor=0';
  const settings: Record<string, string> = {
    translation: `num-features=${weights.translation!.length} path=${paths.translation} ${factors}`,
    reordering: `num-features=6 type=wbe-msd-bidirectional-fe-allff path=${paths.reordering} ${factors}`,
    languageModel: `factor=0 path=${paths.languageModel}`,
  };
  const features = [...KINDS].filter(([kind]) => kind !== 'SRILM');
  const values = (name: string): string =>
    weights[name]!.map((weight) => formatNumber(name === 'unknown' ? weight / UNKNOWN_SCALE : weight)).join(' ');
  return [
    ...[
      '[input-factors]',
      '0',
      '',
      '[mapping]',
      '0 T 0',
      '',
      '[distortion-limit]',
      String(distortionLimit),
      '',
      '[feature]',
    ],
    ...features.map(([kind, name]) => `${kind} name=${name} ${settings[name] ?? ''}`.trimEnd()),
    ...['', '[weight]'],
    ...features.map(([, name]) => `${name}= ${values(name)}`),
  ];
}

/** Reads the configuration of a model with one text phrase table, one ARPA file and at most one reordering table. */
export async function readIni(file: TextFile): Promise<MosesConfig> {
  const labels = new Map<string, string>();
  const paths: Record<string, string | undefined> = {};
  const given = new Map<string, number[]>();
  let [section, distortionLimit] = ['', 6];

  const addFeature = ([kind, ...fields]: string[]): void => {
    const settings = new Map(fields.map((field) => field.split(/=(.*)/, 2) as [string, string]));
    const name = KINDS.get(kind!);
    if (!name) throw new Error(`the feature ${quote(kind!)} is not among ${[...KINDS.keys()].join(', ')}`);
    if ([...labels.values()].includes(name)) throw new Error(`only one ${kind} can be used`);
    if (name === 'reordering' && !/^(wbe-|phrase-)?msd-bidirectional-fe(-|$)/.test(settings.get('type') ?? '')) {
      throw new Error('the reordering type must be msd-bidirectional-fe');
    }
    labels.set(settings.get('name') ?? `${kind}0`, name);
    paths[name] = settings.get('path');
  };
  await eachLine(file, (line) => {
    const [first, ...rest] = splitAtSpaces(line.replace(/(^|\s)#.*/, ''));
    if (first === undefined) return;
    if (first.startsWith('[')) section = first;
    else if (section === '[feature]') addFeature([first, ...rest]);
    else if (section === '[weight]') given.set(first.replace(/=$/, ''), rest.map(parseNumber));
    else if (section === '[distortion-limit]') distortionLimit = parseNumber(first);
  });

  const { translation, languageModel, reordering } = paths;
  if (!translation || !languageModel)
    throw new SyntaxError(`${file.name}: [feature] needs the paths of a PhraseDictionaryMemory and a KENLM`);
  const weights: Features = { words: [0], phrases: [0], distortion: [0] };
  for (const [label, name] of labels) {
    const values = given.get(label);
    if (!values) throw new SyntaxError(`${file.name}: [weight] has no line for ${label}`);
    weights[name] = values.map((weight) => (name === 'unknown' ? weight * UNKNOWN_SCALE : weight));
  }
  return { paths: { translation, languageModel, ...(reordering && { reordering }) }, weights, distortionLimit };
}
