import type { NgramModel, Step } from '@ug/ngram-lm';
import type { Edge } from './edges.js';
import type { UnitArc } from './inventory.js';
import type { View } from './views.js';

/** Rival spellings of a name repeat most steps, so this many are kept. */
const KEPT_STEPS = 2 ** 13;
const END = -2;

/** Scores paths of one inventory's units by one view. */
export class ViewScorer {
  /** Token ids by unit number. */
  private readonly ids: (number[] | undefined)[] = [];
  /** For each step: the state before, the unit's number, and the state after. */
  private readonly steps = new Int32Array(3 * KEPT_STEPS).fill(-1);
  private readonly logProbs = new Float64Array(KEPT_STEPS);
  private readonly step: Step = { logProb: 0, state: 0 };

  constructor(
    private readonly model: NgramModel,
    private readonly view: View,
  ) {}

  score(path: readonly Edge[]): number {
    const { steps, logProbs, step } = this;
    const { backward } = this.view;
    let state = this.model.start;
    let total = 0;
    for (let i = 0; i <= path.length; i++) {
      const unit = i === path.length ? undefined : path[backward ? path.length - 1 - i : i]!.unit;
      const number = unit ? unit.number : END;
      const slot = (Math.imul(state, 0x9e37) + number) & (KEPT_STEPS - 1);
      if (number === -1 || steps[3 * slot] !== state || steps[3 * slot + 1] !== number) {
        step.state = state;
        logProbs[slot] = unit ? this.read(unit) : this.model.end(state);
        steps[3 * slot] = state;
        steps[3 * slot + 1] = number;
        steps[3 * slot + 2] = step.state;
      }
      total += logProbs[slot]!;
      state = steps[3 * slot + 2]!;
    }
    return total;
  }

  /** Moves `step` over a unit's tokens. */
  private read(unit: UnitArc): number {
    const { model, step } = this;
    let ids = unit.number < 0 ? undefined : this.ids[unit.number];
    if (!ids) {
      ids = this.view.tokens(unit).map((token) => model.id(token));
      while (this.ids.length <= unit.number) this.ids.push(undefined);
      if (unit.number >= 0) this.ids[unit.number] = ids;
    }
    let logProb = 0;
    for (const id of ids) logProb += model.advance(step.state, id, step).logProb;
    return logProb;
  }
}
