export { InputError, ModelError } from './errors';
export { type RoundTrip, type RoundTripOptions, roundTripFilter, type Verdict } from './mining/round-trip';
export { loadTranslator } from './pipeline/model';
export {
  type GlossaryEntry,
  NAME_TASKS,
  type PipelineOptions,
  type SentenceOptions,
  SYSTEMS,
  type Task,
} from './pipeline/options';
export { pipeline } from './pipeline/pipeline';
export type { Attention, Candidate, System, Translation, Translator } from './pipeline/types';
export type { SentenceCandidate, SentenceTranslator } from './sentence-translator';
