import type { JSX } from 'preact';
import { REVIEW_BELOW } from '../../../../packages/cli/src/sheet/results';
import { labels } from '../labels';

export function Confidence({ value }: { value: number }): JSX.Element {
  const t = labels.value;
  const percent = Math.round(100 * value);
  const doubtful = percent / 100 < REVIEW_BELOW;
  return (
    <span class={doubtful ? 'confidence doubtful' : 'confidence'}>
      <meter value={value} aria-label={t.confidence} />
      <bdi>{percent}%</bdi>
      {doubtful && <small>{t.check}</small>}
    </span>
  );
}
