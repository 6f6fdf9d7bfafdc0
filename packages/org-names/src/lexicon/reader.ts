import { END, type NgramModel, type State, type Step } from '@ug/ngram-lm';

const SLOT_BITS = 17;

/** Scores text by a character model. Names repeat most steps, so it keeps the latest. */
export class Reader {
  /** After what was read last. */
  state: State = 0;
  /** By UTF-16 unit, one more than its id. */
  readonly #ids = new Uint16Array(0x10000);
  /** Four numbers a slot: one more than the state before, the id, the state after, and the log probability. */
  readonly #steps = new Int32Array(4 << SLOT_BITS);
  readonly #logProbs = new Float32Array(this.#steps.buffer);
  readonly #step: Step = { logProb: 0, state: 0 };

  constructor(readonly model: NgramModel) {}

  /** The model's id for the character at an offset. Those beyond the basic plane count as unknown. */
  idAt(text: string, at: number): number {
    const code = text.charCodeAt(at);
    this.#ids[code] ||= this.model.id(text[at]!) + 1;
    return this.#ids[code]! - 1;
  }

  /** The log probability of a character, by its id, after a state. */
  step(state: State, id: number): number {
    const steps = this.#steps;
    const slot = 4 * (Math.imul(Math.imul(state, 0x9e3779b1) + id, 0x85ebca6b) >>> (32 - SLOT_BITS));
    if (steps[slot] !== state + 1 || steps[slot + 1] !== id) {
      const step = this.model.advance(state, id, this.#step);
      steps[slot] = state + 1;
      steps[slot + 1] = id;
      steps[slot + 2] = step.state;
      this.#logProbs[slot + 3] = step.logProb;
    }
    this.state = steps[slot + 2]!;
    return this.#logProbs[slot + 3]!;
  }

  /** The log probability of text after a state. It may stop reading once that is below `floor`. */
  read(state: State, text: string, floor = -Infinity): number {
    let logProb = 0;
    this.state = state;
    for (let at = 0; at < text.length && logProb >= floor; at++) logProb += this.step(this.state, this.idAt(text, at));
    return logProb;
  }

  /** The log probability that the text ends after a state. */
  end(state: State): number {
    return this.step(state, END);
  }

  /** The log probability of a whole text. */
  score(text: string): number {
    return this.read(this.model.start, text) + this.end(this.state);
  }
}
