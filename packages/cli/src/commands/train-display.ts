import type { Plan, Progress } from '@ug/nmt-core/train';
import { SingleBar } from 'cli-progress';
import { warn } from '../io/report';

const grouped = (value: number): string => Math.round(value).toLocaleString('en');

/** A line on standard error for each validation and, on a terminal, a progress bar below them. */
export class TrainingDisplay {
  readonly #bar = new SingleBar({
    format: '{bar} {value}/{total}  loss {loss}  {pace}',
    barsize: 20,
    clearOnComplete: true,
    linewrap: true,
  });
  #plan!: Plan;
  #started = 0;
  #tokens = 0;

  /** `automatic`: the user left the choice of back end to us. */
  constructor(private readonly automatic: boolean) {}

  start(plan: Plan, pairs: number): void {
    const { backend, vocabulary, tooLong, update, updates } = plan;
    this.#plan = plan;
    this.#started = Date.now();
    console.error(`training on the ${backend} back end${plan.bfloat16 ? ', in bfloat16' : ''}`);
    if (backend === 'wasm' && this.automatic) {
      warn('the native back end is faster, but did not load; --backend tensorflow says why');
    }
    if (tooLong > 0) warn(`left out ${tooLong} pair(s) with more tokens than maxLength`);
    console.error(
      `${grouped(pairs - tooLong)} pairs, ${grouped(vocabulary.source)} source and ${grouped(vocabulary.target)} target tokens,`,
      `${grouped(plan.parameters)} parameters, ${grouped(updates)} updates${update > 0 ? `; resuming after ${grouped(update)}` : ''}`,
    );
    this.#bar.start(updates, update, { loss: '-', pace: '' });
  }

  update({ update, updates, loss, tokens, validation }: Progress): void {
    this.#tokens += tokens;
    const seconds = (Date.now() - this.#started) / 1000;
    const left = (seconds * (updates - update)) / (update - this.#plan.update);
    const time = left < 100 ? `${Math.round(left)} s` : `${grouped(left / 60)} min`;
    const payload = { loss: loss.toFixed(3), pace: `${grouped(this.#tokens / seconds)} tokens/s, ${time} left` };
    if (validation) {
      const { epoch, score, averagedScore } = validation;
      this.finish(
        `update ${update}/${updates}, epoch ${epoch.toFixed(1)}: loss ${validation.loss.toFixed(3)}, ${this.#plan.metric} ${score.toFixed(2)}` +
          `${averagedScore === undefined ? '' : ` (averaged ${averagedScore.toFixed(2)})`}; ${payload.pace}`,
      );
      this.#bar.start(updates, update, payload);
    }
    this.#bar.update(update, payload);
  }

  /** Takes the bar away, and prints a line in its place. */
  finish(line?: string): void {
    this.#bar.stop();
    if (line !== undefined) console.error(line);
  }
}
