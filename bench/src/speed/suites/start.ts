// From a cold start to the first name, in wall time.
import { chromiumPath, inChromium, inNode } from '../hosts';
import { type Run, timed, UGNLP } from '../process';
import { type Measurement, median, type Suite } from '../suite';

const ROUNDS = 11;
const PAGES = 3;

/** The grammar is in doubt about the second of each language, so that one loads the neural model too. */
const NAMES = {
  'zh→ug': '喀什地区教育局',
  'zh→ug, with the neural model': 'ZH',
  'zh→ug, a person': '王建军',
  'ug→zh': 'قەشقەر ۋىلايەتلىك مائارىپ ئىدارىسى',
  'ug→zh, with the neural model': 'UG',
  'ug→zh, a person': 'ئادىل مەمەت',
};

const summary = (runs: readonly Run[]): Measurement => ({
  value: 1000 * median(runs.map(({ seconds }) => seconds)),
  megabytes: median(runs.map(({ megabytes }) => megabytes)),
});

export const suite: Suite = async function* ({ scratch }) {
  for (const [label, name] of Object.entries(NAMES)) {
    const script = `import { pipeline } from '@ug/nmt-core'; await (await pipeline('name'))('${name}');`;
    const ways = { command: [UGNLP, 'translate', name], library: ['--input-type=module', '--eval', script] };
    for (const [way, args] of Object.entries(ways)) {
      const rounds = Array.from({ length: ROUNDS }, () => ({
        ours: timed([process.execPath, ...args]),
        empty: timed([process.execPath, '--eval', '']),
      }));
      yield {
        work: `Start to the first name, ${label}, ${way}`,
        unit: 'ms',
        ours: summary(rounds.map(({ ours }) => ours)),
        peer: 'An empty Node process',
        theirs: summary(rounds.map(({ empty }) => empty)),
      };
    }
    if (!chromiumPath || !label.includes('neural')) continue;
    const [pages, processes]: [Measurement[], Measurement[]] = [[], []];
    for (let round = 0; round < PAGES; round++) {
      const [page, node] = [
        await inChromium('translate', { names: [name] }, scratch),
        inNode('translate', { names: [name] }),
      ];
      pages.push({ value: page.wall, megabytes: page.megabytes });
      processes.push({ value: node.wall, megabytes: node.megabytes });
    }
    const [ours, theirs] = [pages, processes].map((all) => all.toSorted((a, b) => a.value - b.value)[PAGES >> 1]!);
    yield { work: `Import to the first name, ${label}, in Chromium`, unit: 'ms', ours: ours!, peer: 'Node', theirs };
  }
};
