import { signal } from '@preact/signals';
import { convert, type Script, type Segment, segment } from '@ug/uyghur-syllabify';
import type { JSX } from 'preact';
import { labels } from '../labels';
import { Entry } from '../ui/fields';

const EXAMPLES = ['دوستلۇق كۆۋرۈكى', 'Yéngi yilingizgha mubarek', 'Уйғур тили'];
const TAGS: Readonly<Record<Script, string>> = { arabic: 'ug', latin: 'ug-Latn', cyrillic: 'ug-Cyrl' };
const MAX_LENGTH = 2000;

const text = signal(EXAMPLES[0]!);

function Word({ word }: { word: Segment }): JSX.Element | null {
  if (word.kind === 'space') return null;
  if (word.kind !== 'word') return <li class="other">{word.text}</li>;
  return (
    <li>
      {word.syllables.map(({ text, type, start }) => (
        <span class="syllable" key={start}>
          <span>{text}</span>
          <small dir="ltr">{type}</small>
        </span>
      ))}
    </li>
  );
}

function InScript({ script }: { script: Script }): JSX.Element {
  const converted = convert(text.value, { to: script });
  return (
    <section class="card">
      <h2>{labels.value.scripts[script]}</h2>
      <div lang={TAGS[script]} dir={script === 'arabic' ? 'rtl' : 'ltr'}>
        <p class="converted">{converted}</p>
        <ol class="words">
          {segment(converted).map((word) => (
            <Word key={word.start} word={word} />
          ))}
        </ol>
      </div>
    </section>
  );
}

export function SyllablesTab(): JSX.Element {
  const t = labels.value;
  return (
    <>
      <div class="card">
        <Entry label={t.uyghurText} text={text} examples={EXAMPLES} maxLength={MAX_LENGTH} />
      </div>
      {text.value.trim() && (
        <>
          {(Object.keys(TAGS) as Script[]).map((script) => (
            <InScript key={script} script={script} />
          ))}
          <p class="hint">{t.syllableKey}</p>
        </>
      )}
    </>
  );
}
