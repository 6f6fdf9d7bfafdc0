// The rules as a finite automaton, whose states and steps are built as names reach them.
import type { Kind } from './kinds';
import { advance, type Context, endCost, START, stepCost } from './rules';

export interface State {
  readonly context: Context;
  readonly endCost: number;
  /** By the id of a kind. */
  readonly steps: (Step | undefined)[];
}

export interface Step {
  readonly cost: number;
  readonly next: State;
}

const states = new Map<number, State>();

function stateOf(context: Context): State {
  const { last, governed, owned, subordinate, national } = context;
  const key =
    16 * (last?.id ?? -1) + 8 * Number(national) + 4 * Number(governed) + 2 * Number(owned) + Number(subordinate);
  let state = states.get(key);
  if (!state) {
    state = { context, endCost: endCost(context), steps: [] };
    states.set(key, state);
  }
  return state;
}

export const firstState = (): State => stateOf(START);

export function stepFrom({ context, steps }: State, kind: Kind): Step {
  while (steps.length <= kind.id) steps.push(undefined);
  steps[kind.id] ??= { cost: stepCost(context, kind), next: stateOf(advance(context, kind)) };
  return steps[kind.id]!;
}
