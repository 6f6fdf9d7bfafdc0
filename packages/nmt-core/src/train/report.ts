import type { MetricName } from './options';
import { type Validation, writeFile } from './store';

const [WIDTH, HEIGHT, MARGIN] = [400, 300, 48];

interface Series {
  label: string;
  colour: string;
  key: 'loss' | 'score' | 'averagedScore';
}

/** Five or so round numbers from 0 that cover `largest`. */
function ticksTo(largest: number): number[] {
  const rough = (largest || 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.ceil((largest || 1) / step) + 1 }, (_, i) => Number((i * step).toPrecision(6)));
}

function panel(history: readonly Validation[], series: readonly Series[], left: number): string {
  const across = ticksTo(history.at(-1)?.update ?? 0);
  const up = ticksTo(Math.max(0, ...series.flatMap(({ key }) => history.map((row) => row[key] ?? 0))));
  const x = (update: number): number => Math.round(left + MARGIN + (update / across.at(-1)!) * (WIDTH - 1.5 * MARGIN));
  const y = (value: number): number => Math.round(HEIGHT - MARGIN - (value / up.at(-1)!) * (HEIGHT - 2 * MARGIN));
  const text = (label: string | number, at: number, down: number, style: string): string =>
    `<text x="${at}" y="${down}" ${style}>${label}</text>`;
  return [
    ...up.map((value) => `<path d="M${x(0)} ${y(value)}H${x(across.at(-1)!)}" stroke="#ddd"/>`),
    ...up.map((value) => text(value, x(0) - 6, y(value) + 4, 'text-anchor="end"')),
    ...across.map((update) => text(update, x(update), y(0) + 16, 'text-anchor="middle"')),
    text('updates', x(across.at(-1)! / 2), y(0) + 34, 'text-anchor="middle"'),
    ...series.flatMap(({ label, colour, key }, i) => {
      const points = history.flatMap((row) => (row[key] === undefined ? [] : [[x(row.update), y(row[key])]]));
      if (points.length === 0) return [];
      return [
        text(label, x(0) + 150 * i, MARGIN - 16, `fill="${colour}" font-weight="bold"`),
        `<polyline points="${points.join(' ')}" fill="none" stroke="${colour}" stroke-width="2"/>`,
        ...points.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="2.5" fill="${colour}"/>`),
      ];
    }),
  ].join('\n');
}

function learningCurve(history: readonly Validation[], metric: MetricName): string {
  const scores: Series[] = [
    { label: `development ${metric}`, colour: '#0072b2', key: 'score' },
    { label: 'averaged checkpoints', colour: '#009e73', key: 'averagedScore' },
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${2 * WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="12">
<title>Learning curve</title>
<rect width="100%" height="100%" fill="white"/>
${panel(history, [{ label: 'training loss', colour: '#d55e00', key: 'loss' }], 0)}
${panel(history, scores, WIDTH)}
</svg>
`;
}

/** Writes the metrics log and the learning curve anew, so that a resumed run repeats no line. */
export async function saveReport(folder: string, history: readonly Validation[], metric: MetricName): Promise<void> {
  await writeFile(folder, 'metrics.jsonl', history.map((row) => `${JSON.stringify({ ...row, metric })}\n`).join(''));
  await writeFile(folder, 'learning-curve.svg', learningCurve(history, metric));
}
