import { hanziOf, readingsOf } from '@ug/name-translit/pinyin';
import type { Model } from '../model/model';
import { type NeuralCandidate, type NeuralRequest, NeuralTranslator } from '../neural-translator';
import { LiteralMask } from './mask';

/** Once some translations hold this share of the probability, no other could beat them. */
const ENOUGH = 0.5;

/** A neural model for names. It copies Latin words and long numbers, and reads unseen characters by their sound. */
export class NameNetwork {
  private constructor(private readonly translator: NeuralTranslator) {}

  static async create(model: Model): Promise<NameNetwork> {
    return new NameNetwork(await NeuralTranslator.create(model));
  }

  /** Scores each request's first translation, and only if that is not enough the others, and then searches. */
  translate(requests: readonly NeuralRequest[], bestOnly: boolean): NeuralCandidate[][] {
    const masks = requests.map(({ text }) => new LiteralMask(text));
    const masked = requests.map(({ given = [] }, i) => ({
      text: masks[i]!.source.replace(/\p{sc=Han}/gu, (character) => this.#familiar(character)),
      given: given.map((text) => masks[i]!.hide(text)),
    }));
    return this.translator.translate(masked, { enough: ENOUGH, bestOnly }).map((candidates, i) =>
      candidates.flatMap((candidate) => {
        const text = masks[i]!.restore(candidate.text);
        return text === undefined ? [] : { ...candidate, text };
      }),
    );
  }

  /** The character, or the commonest of the same sound that the model knows. */
  #familiar(character: string): string {
    const { source } = this.translator;
    if (source.has(character)) return character;
    const [syllable = ''] = readingsOf(character);
    return hanziOf(syllable).find((other) => source.has(other) && readingsOf(other).length === 1) ?? character;
  }
}
