// The whole name pipeline beside the neural model alone, in CPU time, with start-up and warm-up.
import { inNode, type Result } from '../hosts';
import { chineseNames } from '../organisation-names';
import { timed, UGNLP } from '../process';
import type { Measurement, Row, Suite } from '../suite';

const LARGE = 100_000;
/** Makes up for the names that share a translation. */
const SPARE = 3000;
/** The neural model alone is given at most this many, to keep the run short. */
const NEURAL = 10_000;

type Run = (names: string[], system?: 'neural') => Result;

const library: Run = (names, system) => inNode('translate', { names, system });

const command: Run = (names, system) => {
  const args = [process.execPath, UGNLP, 'translate', ...(system ? ['--system', system] : [])];
  const { cpuSeconds, seconds, megabytes, output } = timed(args, `${names.join('\n')}\n`);
  return { cpu: 1000 * cpuSeconds, wall: 1000 * seconds, megabytes, texts: output.split('\n').slice(0, -1) };
};

const WAYS = { library, command };
const CASES = [
  ['command', 500],
  ['library', 5000],
  ['command', LARGE],
] as const;

const rate = ({ texts, cpu, megabytes }: Result): Measurement => ({ value: (1000 * texts.length) / cpu, megabytes });

/** Returns the translations. */
function* direction(label: string, names: string[]): Generator<Row, string[]> {
  let translations: string[] = [];
  for (const [way, count] of CASES) {
    const some = names.slice(0, count);
    const ours = WAYS[way](some);
    translations = ours.texts;
    yield {
      work: `Name pipeline, ${label}, ${some.length.toLocaleString('en')} names, ${way}`,
      unit: 'names/s',
      ours: rate(ours),
      peer: 'Our neural model alone',
      theirs: rate(WAYS[way](some.slice(0, NEURAL), 'neural')),
    };
  }
  return translations;
}

export const suite: Suite = async function* ({ data }) {
  const chinese = chineseNames(data, LARGE + SPARE);
  const uyghur = yield* direction('zh→ug', chinese);
  const distinct = new Set([...uyghur, ...library(chinese.slice(LARGE)).texts].filter(Boolean));
  yield* direction('ug→zh', [...distinct]);
};
