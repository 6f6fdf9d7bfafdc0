export { alignedTokens } from './align/sequences';
export { type FolderOptions, openModel, type Progress } from './files/folder';
export { type ExportOptions, exportMoses, importMoses } from './files/moses';
export type { TrainOptions } from './files/options';
export { openText, writeText } from './files/text';
export { trainModel } from './files/train';
export type { Pair } from './text/codec';
