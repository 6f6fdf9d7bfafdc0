// From a cold start to the first name, in wall time.
import { chromiumPath, inChromium, inNode } from '../hosts';
import { type Run, timed, UGNLP } from '../process';
import { type Measurement, median, type Suite } from '../suite';

const ROUNDS = 7;
const PAGES = 3;

const [CHINESE, UYGHUR] = ['喀什地区教育局', 'قەشقەر ۋىلايەتلىك مائارىپ ئىدارىسى'];
const CASES: Record<string, { name: string; system?: 'both' }> = {
  'zh→ug': { name: CHINESE },
  'zh→ug, with the neural model': { name: CHINESE, system: 'both' },
  'zh→ug, a person': { name: '王建军' },
  'ug→zh': { name: UYGHUR },
  'ug→zh, with the neural model': { name: UYGHUR, system: 'both' },
  'ug→zh, a person': { name: 'ئادىل مەمەت' },
};

const summary = (runs: readonly Run[]): Measurement => ({
  value: 1000 * median(runs.map(({ seconds }) => seconds)),
  megabytes: median(runs.map(({ megabytes }) => megabytes)),
});

export const suite: Suite = async function* ({ scratch }) {
  for (const [label, { name, system }] of Object.entries(CASES)) {
    const translator = `await pipeline('name', ${JSON.stringify({ system })})`;
    const ways = {
      command: [UGNLP, 'translate', name, ...(system ? ['--system', system] : [])],
      library: [
        '--input-type=module',
        '--eval',
        `import { pipeline } from '@ug/nmt-core'; await (${translator})('${name}');`,
      ],
    };
    for (const [way, args] of Object.entries(ways)) {
      const rounds = Array.from({ length: ROUNDS }, () => ({
        ours: timed([process.execPath, ...args]),
        empty: timed([process.execPath, '--eval', '0']),
      }));
      yield {
        work: `Start to the first name, ${label}, ${way}`,
        unit: 'ms',
        ours: summary(rounds.map(({ ours }) => ours)),
        peer: 'An empty Node process',
        theirs: summary(rounds.map(({ empty }) => empty)),
      };
    }
    if (!chromiumPath || !system) continue;
    const [pages, processes]: [Measurement[], Measurement[]] = [[], []];
    for (let round = 0; round < PAGES; round++) {
      const [page, node] = [
        await inChromium('translate', { names: [name], system }, scratch),
        inNode('translate', { names: [name], system }),
      ];
      pages.push({ value: page.wall, megabytes: page.megabytes });
      processes.push({ value: node.wall, megabytes: node.megabytes });
    }
    const [ours, theirs] = [pages, processes].map((all) => all.toSorted((a, b) => a.value - b.value)[PAGES >> 1]!);
    yield { work: `Import to the first name, ${label}, in Chromium`, unit: 'ms', ours: ours!, peer: 'Node', theirs };
  }
};
