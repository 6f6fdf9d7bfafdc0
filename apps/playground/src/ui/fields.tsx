import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { labels } from '../labels';
import { from, kind } from '../settings';
import { Text, writingOf } from './text';

/** Spell checkers and keyboard suggestions can send what is typed to their makers. */
export const PRIVATE_INPUT = { spellcheck: false, autocomplete: 'off', autocapitalize: 'off' } as const;

interface ChoiceProps<T extends string> {
  label: string;
  options: Readonly<Record<T, string>>;
  value: T;
  onChoose: (value: T) => void;
  disabled?: boolean;
}

export function Choice<T extends string>({ label, options, value, onChoose, disabled }: ChoiceProps<T>): JSX.Element {
  return (
    <label class="choice">
      <span>{label}</span>
      <select value={value} disabled={disabled} onChange={(event) => onChoose(event.currentTarget.value as T)}>
        {Object.entries<string>(options).map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SettingsFields(): JSX.Element {
  const t = labels.value;
  return (
    <>
      <Choice label={t.kind} options={t.kinds} value={kind.value} onChoose={(value) => (kind.value = value)} />
      <Choice label={t.from} options={t.sources} value={from.value} onChoose={(value) => (from.value = value)} />
    </>
  );
}

interface EntryProps {
  label: string;
  text: Signal<string>;
  examples: readonly string[];
  maxLength?: number;
}

/** A tab's main input, with examples to try. */
export function Entry({ label, text, examples, maxLength }: EntryProps): JSX.Element {
  return (
    <>
      <label class="entry">
        <span>{label}</span>
        <input
          type="text"
          value={text.value}
          maxLength={maxLength}
          onInput={(event) => (text.value = event.currentTarget.value)}
          {...(text.value && writingOf(text.value))}
          {...PRIVATE_INPUT}
        />
      </label>
      <p class="examples">
        <span>{labels.value.examples}</span>
        {examples.map((example) => (
          <button key={example} type="button" onClick={() => (text.value = example)}>
            <Text>{example}</Text>
          </button>
        ))}
      </p>
    </>
  );
}
