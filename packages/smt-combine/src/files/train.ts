import { toArrays, train as trainLanguageModel } from '@ug/ngram-lm';
import * as v from 'valibot';
import { alignWords } from '../align/align';
import { type Corpus, encodeCorpus, MAX_TRAINING_TOKENS, type Side, sentencesOf } from '../align/corpus';
import { readLanguageModel } from '../formats/arpa';
import { readPharaoh } from '../formats/pharaoh';
import { readTables } from '../formats/phrase-table';
import { assemble, type Contents } from '../model/load';
import { FORMAT_VERSION, type Manifest, MODEL_TYPE, searchSchema } from '../model/manifest';
import { PhraseModel } from '../model/model';
import { buildPhraseTable, RARITY } from '../phrases/score';
import { trainWordOrder } from '../phrases/word-order';
import { nameFeatures, SIMILARITY, weightVector } from '../search/features';
import { collectPhrasePairs } from '../similarity/forced';
import type { TensorFlow } from '../similarity/graph';
import { withSimilarity } from '../similarity/static';
import { trainNetwork } from '../similarity/train';
import { learnText, type Pair, TextCodec } from '../text/codec';
import { chooseMetric } from '../tune/metric';
import { tuneWeights } from '../tune/tune';
import { rowCount } from '../util/rows';
import { validate } from '../util/validate';
import { hashFile, hashOf, ModelFolder, type Stage } from './folder';
import { type Settings, type TrainOptions, trainingSchema } from './options';
import { openText } from './text';

type Stages = { [Name in keyof Contents]: Stage<NonNullable<Contents[Name]>> } & {
  corpus: Stage<Corpus>;
  alignment: Stage<unknown>;
  staticSimilarity?: Stage<unknown>;
};

const SIMILARITY_PAIRS = 50_000;
const SIMILARITY_NETWORK = { dimensions: 32, epochs: 2 };

const pick = <Result>(stages: Stages, field: keyof Stage<unknown>): Result =>
  Object.fromEntries(Object.entries(stages).map(([name, stage]) => [name, stage?.[field]])) as Result;

/** A file that was made from other tokens would give a model that runs, but badly. */
function checkTokens(path: string, known: readonly string[], { words, values }: Side): void {
  const set = new Set(known);
  const share = values.reduce((sum, id) => sum + Number(set.has(words[id]!)), 0) / values.length;
  if (share >= 0.8) return;
  throw new Error(
    `${path} has only ${Math.round(100 * share)}% of the corpus' tokens; for a corpus that is already tokenised, the segmentation is none`,
  );
}

async function trainBaseline(folder: ModelFolder, pairs: readonly Pair[], settings: Settings): Promise<Stages> {
  const {
    from,
    to,
    segmentation,
    direction,
    maxPhraseLength,
    order,
    alignment: pharaoh,
    phraseTable,
    reorderingTable,
    arpa,
  } = settings;
  const [pharaohHash, tableHash, reorderingHash, arpaHash] = await Promise.all(
    [pharaoh, phraseTable, reorderingTable, arpa].map(hashFile),
  );
  const textOptions = { from, to, segmentation, direction };
  const text = await folder.stage('text', [hashOf(pairs), textOptions], () => learnText(pairs, textOptions));
  const corpus = await folder.stage('corpus', [text.file], () => encodeCorpus(pairs, new TextCodec(text.value)));
  const { source, target, skipped } = corpus.value;
  const rule = `a side must have from 1 to ${MAX_TRAINING_TOKENS} tokens`;
  if (skipped === pairs.length) throw new RangeError(`no training pair can be used: ${rule}`);
  if (skipped > 0) folder.report('corpus', `left out ${skipped} of ${pairs.length} pairs: ${rule}`);

  const languageModel = await folder.stage('language-model', [corpus.file, arpaHash ?? order], () =>
    arpa ? readLanguageModel(openText(arpa)) : toArrays(trainLanguageModel(sentencesOf(target), { order })),
  );
  if (arpa) checkTokens(arpa, languageModel.value.vocabulary, target);
  const alignment = await folder.stage('alignment', [corpus.file, pharaohHash ?? settings.agreement], () =>
    pharaoh ? readPharaoh(openText(pharaoh), corpus.value) : alignWords(corpus.value, settings.agreement),
  );
  const phrases = await folder.stage('phrases', [alignment.file, maxPhraseLength, tableHash, reorderingHash], () =>
    phraseTable
      ? readTables(openText(phraseTable), reorderingTable ? openText(reorderingTable) : undefined)
      : buildPhraseTable(corpus.value, alignment.value, maxPhraseLength),
  );
  if (phraseTable) checkTokens(phraseTable, phrases.value.sourceWords, source);
  const wordOrder = await folder.stage('word-order', [alignment.file], () => ({
    weights: trainWordOrder(corpus.value, alignment.value),
  }));
  return { text, corpus, alignment, languageModel, phrases, wordOrder };
}

async function addSimilarity(folder: ModelFolder, stages: Stages, settings: Settings, tf: TensorFlow): Promise<Stages> {
  const parts = assemble(pick(stages, 'value'));
  const { table } = parts;
  const options = { score: settings.similarity!, ...SIMILARITY_NETWORK };
  const similarity = await folder.stage('similarity', [stages.phrases.file, stages.languageModel.file, options], () => {
    // A pair that was seen once comes from the sentence being decoded. An imported table does not say which those are.
    const isOwn = (pair: number): boolean => !settings.phraseTable && table.score(pair, RARITY) === -1;
    const pairs = collectPhrasePairs(parts, stages.corpus.value, isOwn, SIMILARITY_PAIRS);
    if (rowCount(pairs.source) === 0) throw new Error('forced decoding reached no translation of the corpus');
    folder.report('similarity', `${rowCount(pairs.source)} phrase pairs from forced decoding`);
    const words = [table.sourceWords.words.length, table.targetWords.words.length] as const;
    return trainNetwork(tf, pairs, words, options, (loss) => folder.report('similarity', `loss ${loss.toFixed(3)}`));
  });
  if (settings.similarityFeature === 'dynamic') return { ...stages, similarity };
  const phrases = await folder.stage('phrases', [similarity.file], () => withSimilarity(table, similarity.value));
  return { ...stages, staticSimilarity: similarity, phrases };
}

/** Trains and tunes a phrase-based model from pairs of raw text, and saves it in the folder `out`. */
export async function trainModel(options: TrainOptions): Promise<PhraseModel> {
  const { train, dev, tensorflow, out, reuse, force, onProgress, ...rest } = options;
  const settings = validate(trainingSchema, rest, 'bad option');
  if (settings.similarity && !tensorflow) throw new RangeError('a similarity score needs the option tensorflow');
  if (dev.length === 0) throw new RangeError('there are no pairs to tune on');
  const folder = new ModelFolder({ out, reuse, force, onProgress });
  let stages = await trainBaseline(folder, train, settings);
  if (settings.similarity) stages = await addSimilarity(folder, stages, settings, tensorflow!);

  const parts = assemble(pick(stages, 'value'));
  const start = weightVector(parts.table.columns.width, settings.weights);
  if (settings.similarity) start[parts.similarity ? SIMILARITY : start.length - 1] = settings.similarityWeight;
  const search = v.parse(searchSchema, settings);
  const usable = dev.filter(([source]) => parts.codec.source(source).length <= 2 * MAX_TRAINING_TOKENS);
  const rule = `a source has at most ${2 * MAX_TRAINING_TOKENS} tokens`;
  if (usable.length === 0) throw new RangeError(`no tuning pair can be used: ${rule}`);
  if (usable.length < dev.length)
    folder.report('tuning', `left out ${dev.length - usable.length} of ${dev.length} pairs: ${rule}`);
  const metric = chooseMetric(
    usable.map(([, reference]) => reference),
    settings.to,
    settings.metric,
  );
  const { weights, score } = tuneWeights(parts, start, search, usable, metric, settings, (iteration, reached) =>
    folder.report(
      'tuning',
      `${metric.name} ${reached.toFixed(2)} after ${iteration} of ${settings.iterations} iterations`,
    ),
  );

  const { skipped } = stages.corpus.value;
  const manifest: Manifest = {
    type: MODEL_TYPE,
    formatVersion: FORMAT_VERSION,
    from: settings.from,
    to: settings.to,
    search,
    weights: nameFeatures(weights),
    files: pick(stages, 'file'),
    training: { pairs: train.length - skipped, skipped, metric: metric.name, score },
  };
  await folder.finish(manifest);
  return new PhraseModel(manifest, parts);
}
