import { batch, signal } from '@preact/signals';
import type { JSX, TargetedClipboardEvent, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { labels } from '../labels';
import { corrections } from '../list/corrections';
import { Rows } from '../list/rows';
import {
  download,
  finished,
  forget,
  list,
  openFile,
  openList,
  order,
  page,
  problem,
  progress,
  reading,
} from '../list/state';
import { unsaved } from '../storage';
import { Choice, PRIVATE_INPUT, SettingsFields } from '../ui/fields';
import { Problem } from '../ui/text';

/** In characters. A longer paste skips the text box, which would freeze the page while it lays the text out. */
const LONG_PASTE = 20_000;

/** What `<bdi>` does, for an option, which holds only text. */
const isolate = (text: string): string => `\u2068${text}\u2069`;

const draft = signal('');

function paste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
  const text = event.clipboardData?.getData('text') ?? '';
  if (text.length < LONG_PASTE) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  openList({ text: value.slice(0, selectionStart) + text + value.slice(selectionEnd) });
}

async function pick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): Promise<void> {
  if (input.files?.[0]) await openFile(input.files[0]);
  input.value = '';
}

function Input(): JSX.Element {
  const t = labels.value;
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div class="card">
      <label class="entry">
        <span>{t.paste}</span>
        <textarea
          rows={list.value ? 2 : 6}
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
          onPaste={paste}
          {...PRIVATE_INPUT}
        />
      </label>
      <div class="controls">
        <button
          type="button"
          class="primary"
          disabled={!draft.value.trim()}
          onClick={() => openList({ text: draft.value })}
        >
          {t.translate}
        </button>
        <button type="button" onClick={() => picker.current!.click()}>
          {t.chooseFile}
        </button>
        <input type="file" hidden ref={picker} onChange={pick} />
        <small>{t.fileTypes}</small>
        {reading.value && <progress aria-label={t.tabs.list} />}
      </div>
      <div class="controls">
        <SettingsFields />
      </div>
    </div>
  );
}

function Progress(): JSX.Element {
  const t = labels.value;
  const { translations, total } = progress.value;
  return (
    <span class="labelled tally">
      {t.translated}
      <bdi>
        {translations.size} / {total}
      </bdi>
      {!finished.value && <progress aria-label={t.translated} value={translations.size} max={total} />}
    </span>
  );
}

function Toolbar(): JSX.Element {
  const t = labels.value;
  const { source, columns, column } = list.value!;
  const sort = (chosen: typeof order.value): void =>
    batch(() => {
      order.value = chosen;
      page.value = 0;
    });
  return (
    <div class="heading">
      <Progress />
      {columns.length > 1 && (
        <Choice
          label={t.column}
          options={Object.fromEntries(columns.map(isolate).entries())}
          value={String(column)}
          onChoose={(index) => openList(source, Number(index))}
        />
      )}
      <Choice label={t.order} options={t.orders} value={order.value} onChoose={sort} disabled={!finished.value} />
      <button type="button" class="primary" disabled={!finished.value} onClick={download}>
        {t.download}
      </button>
    </div>
  );
}

export function ListTab(): JSX.Element {
  const t = labels.value;
  const erase = (): void => {
    if (!confirm(t.confirmForget)) return;
    draft.value = '';
    forget();
  };
  return (
    <>
      <Input />
      {problem.value && <Problem title={t.unreadable} cause={problem.value} />}
      {unsaved.value && <Problem title={t.unsaved} cause="" />}
      {list.value && (
        <div class="card">
          <Toolbar />
          <Rows />
        </div>
      )}
      {(list.value || corrections.value.size > 0) && (
        <button type="button" class="quiet" onClick={erase}>
          {t.forget}
        </button>
      )}
    </>
  );
}
