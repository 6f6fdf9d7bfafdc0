import { fromArrays, type ModelArrays, type NgramModel, readArpa, toArrays, writeArpa } from '@ug/ngram-lm';
import { eachLine, escapeText, type TextFile, unescapeText } from './moses';

/** A vocabulary starts with `<unk>`, `<s>` and `</s>`. */
const MARKS = 3;
/** In characters: the file is parsed in memory. */
const MAX_LENGTH = 2 ** 28;

function renamed(model: NgramModel, rename: (token: string) => string): ModelArrays {
  return { ...toArrays(model), vocabulary: model.vocabulary.map((token, id) => (id < MARKS ? token : rename(token))) };
}

/** An ARPA file whose tokens are escaped like those of Moses' tables. */
export const formatArpa = (model: NgramModel): string => writeArpa(fromArrays(renamed(model, escapeText))).trimEnd();

export async function readLanguageModel(file: TextFile): Promise<ModelArrays> {
  let text = '';
  await eachLine(file, (line) => {
    text += `${line}\n`;
    if (text.length > MAX_LENGTH) throw new Error(`an ARPA file has at most ${MAX_LENGTH} characters; prune the model`);
  });
  try {
    return renamed(readArpa(text), unescapeText);
  } catch (error) {
    throw new SyntaxError((error as Error).message.replace(/^ARPA/, () => `${file.name},`));
  }
}
