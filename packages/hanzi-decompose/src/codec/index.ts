// Everything that a learned codec needs. None of it imports a table.
export type { Code, Codec, CodecJson } from './codec';
export { CodecFormatError, loadCodec } from './load';
export { formatTokens, parseTokens } from './tokens';
export { measureVocabulary, type VocabularyReport, type VocabularySize } from './vocabulary';
