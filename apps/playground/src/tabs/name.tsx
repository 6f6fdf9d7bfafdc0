import { effect, signal, useSignal } from '@preact/signals';
import type { Candidate, Translation } from '@ug/nmt-core';
import type { JSX } from 'preact';
import { engine } from '../engine/client';
import { labels } from '../labels';
import { settings } from '../settings';
import { Confidence } from '../ui/confidence';
import { Entry, SettingsFields } from '../ui/fields';
import { Problem, Text, writingOf } from '../ui/text';

const EXAMPLES = ['喀什地区第一人民医院', 'خوتەن شەھەرلىك مائارىپ ئىدارىسى', '塔什库尔干', 'ئايگۈل'];
/** Milliseconds without a keystroke before a name is translated. */
const PAUSE = 80;

const name = signal(EXAMPLES[0]!);
const result = signal<Translation | undefined>(undefined);
/** The candidate on show. */
const chosen = signal(0);

effect(() => {
  const request = [[name.value], settings.value] as const;
  let current = true;
  setTimeout(async () => {
    const service = await engine;
    if (!current) return;
    const [translation] = await service
      .translate(...request)
      .catch(({ message }: Error) => [{ source: '', text: '', confidence: 0, candidates: [], error: message }]);
    if (!current) return;
    chosen.value = 0;
    result.value = translation;
  }, PAUSE);
  return () => {
    current = false;
  };
});

function CopyButton({ text }: { text: string }): JSX.Element {
  const copied = useSignal('');
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text);
    copied.value = text;
  };
  return (
    <button type="button" onClick={copy} hidden={!isSecureContext}>
      {copied.value === text ? labels.value.copied : labels.value.copy}
    </button>
  );
}

/** The parts run in the direction of the translation, which stands under its source. */
function Parts({ candidate: { text, parts } }: { candidate: Candidate }): JSX.Element | null {
  if (!parts) return null;
  const { lang, dir } = writingOf(text);
  const [source, target] = lang === 'zh' ? (['ug', 'zh'] as const) : (['zh', 'ug'] as const);
  return (
    <>
      <h2>{labels.value.parts}</h2>
      <ol class="parts" dir={dir}>
        {parts.map((part, index) => (
          <li key={index}>
            <Text>{part[source]}</Text>
            <bdi lang={target} dir={dir}>
              {part[target]}
            </bdi>
          </li>
        ))}
      </ol>
    </>
  );
}

function Result({ translation: { candidates, confidence } }: { translation: Translation }): JSX.Element {
  const t = labels.value;
  const shown = candidates[chosen.value]!;
  return (
    <>
      <div class="card">
        <div class="heading">
          <h2>{t.translation}</h2>
          {chosen.value === 0 && (
            <span class="labelled">
              {t.confidence} <Confidence value={confidence} />
            </span>
          )}
          <CopyButton text={shown.text} />
        </div>
        <output class="answer" {...writingOf(shown.text)}>
          {shown.text}
        </output>
        <Parts candidate={shown} />
      </div>
      <fieldset class="card candidates">
        <legend>{t.candidates}</legend>
        {candidates.map(({ text, system }, index) => (
          <label key={index} dir={writingOf(text).dir}>
            <input
              type="radio"
              name="candidate"
              checked={index === chosen.value}
              onChange={() => (chosen.value = index)}
            />
            <Text>{text}</Text>
            <small>{t.systems[system]}</small>
          </label>
        ))}
      </fieldset>
    </>
  );
}

export function NameTab(): JSX.Element {
  const t = labels.value;
  const translation = result.value;
  return (
    <>
      <div class="card">
        <Entry label={t.name} text={name} examples={EXAMPLES} />
        <div class="controls">
          <SettingsFields />
        </div>
      </div>
      {translation?.error && <Problem title={t.untranslatable} cause={translation.error} />}
      {translation?.text && <Result translation={translation} />}
    </>
  );
}
