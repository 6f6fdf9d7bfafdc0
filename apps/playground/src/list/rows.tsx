import type { Translation } from '@ug/nmt-core';
import type { JSX, TargetedEvent, TargetedKeyboardEvent } from 'preact';
import { labels } from '../labels';
import { Confidence } from '../ui/confidence';
import { PRIVATE_INPUT } from '../ui/fields';
import { Cause, Text, writingOf } from '../ui/text';
import { correct, corrections } from './corrections';
import type { Entry } from './read';
import { page, progress, sorted } from './state';

/** However long the list, the document holds this many rows. */
const PAGE_ROWS = 50;
/** Of a cell that is too long to be a name. */
const SHOWN_LENGTH = 500;

/** Enter goes down a row and Shift+Enter up, as in a spreadsheet, unless it closes an input method's composition. */
function moveOnEnter(event: TargetedKeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.isComposing) return;
  event.preventDefault();
  const row = event.currentTarget.closest('tr')!;
  (event.shiftKey ? row.previousElementSibling : row.nextElementSibling)?.querySelector('textarea')?.focus();
}

function Row({ entry: { row, name }, result }: { entry: Entry; result: Translation | undefined }): JSX.Element {
  const t = labels.value;
  const correction = corrections.value.get(name);
  const corrected = correction !== undefined;
  const text = correction ?? result?.text ?? '';
  const candidates = result?.candidates.map((candidate) => candidate.text) ?? [];
  const change = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    correct([[name, currentTarget.value]]);
  const undo = (event: TargetedEvent<HTMLElement>): void => {
    event.currentTarget.closest('tr')!.querySelector('textarea')!.focus();
    correct([[name, null]]);
  };
  return (
    <tr class={corrected ? 'corrected' : undefined}>
      <th class="number" scope="row">
        {row}
      </th>
      <td class="source" id={`name-${row}`}>
        <Text>{name.slice(0, SHOWN_LENGTH)}</Text>
      </td>
      <td class="target">
        <div class="editor">
          <textarea
            rows={1}
            value={text}
            aria-labelledby={`name-${row}`}
            onInput={change}
            onKeyDown={moveOnEnter}
            {...writingOf(text || (result?.text ?? ''))}
            {...PRIVATE_INPUT}
          />
          <select
            aria-label={t.candidates}
            title={t.candidates}
            value={text}
            disabled={candidates.length < 2}
            onChange={change}
          >
            {candidates.map((candidate) => (
              <option key={candidate} value={candidate} {...writingOf(candidate)}>
                {candidate}
              </option>
            ))}
          </select>
        </div>
        {result?.error && !corrected && (
          <small class="cause">
            {t.untranslatable} <Cause>{result.error}</Cause>
          </small>
        )}
      </td>
      <td class="trust">
        {corrected ? (
          <button type="button" title={t.undo} onClick={undo}>
            {t.corrected} ↺
          </button>
        ) : (
          result && <Confidence value={result.confidence} />
        )}
      </td>
    </tr>
  );
}

function Pager({ pages }: { pages: number }): JSX.Element {
  const t = labels.value;
  const turn = (to: number): void => {
    page.value = Math.max(0, Math.min(pages - 1, Math.trunc(to)));
    const table = document.querySelector<HTMLElement>('.rows')!;
    table.focus({ preventScroll: true });
    table.scrollIntoView();
  };
  return (
    <nav class="controls pager" aria-label={t.page}>
      <button type="button" disabled={page.value === 0} onClick={() => turn(page.value - 1)}>
        {t.previous}
      </button>
      <span dir="ltr">
        <input
          type="number"
          min={1}
          max={pages}
          aria-label={t.page}
          key={page.value}
          defaultValue={page.value + 1}
          onChange={(event) => turn(Number(event.currentTarget.value) - 1)}
        />{' '}
        / {pages}
      </span>
      <button type="button" disabled={page.value === pages - 1} onClick={() => turn(page.value + 1)}>
        {t.next}
      </button>
    </nav>
  );
}

export function Rows(): JSX.Element {
  const t = labels.value;
  const { translations } = progress.value;
  const pages = Math.ceil(sorted.value.length / PAGE_ROWS);
  return (
    <>
      <table class="rows" tabIndex={-1}>
        <thead>
          <tr>
            <th class="number">{t.row}</th>
            <th>{t.source}</th>
            <th class="target">{t.translation}</th>
            <th class="trust">{t.confidence}</th>
          </tr>
        </thead>
        <tbody>
          {sorted.value.slice(page.value * PAGE_ROWS, (page.value + 1) * PAGE_ROWS).map((entry) => (
            <Row key={entry.row} entry={entry} result={translations.get(entry.name)} />
          ))}
        </tbody>
      </table>
      {pages > 1 && <Pager pages={pages} />}
    </>
  );
}
