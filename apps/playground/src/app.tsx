import type { JSX } from 'preact';
import { downloaded, failure, stage } from './engine/client';
import { LABELS, LANGUAGES, labels, language } from './labels';
import { remembered } from './storage';
import { CharactersTab } from './tabs/characters';
import { ListTab } from './tabs/list';
import { NameTab } from './tabs/name';
import { SyllablesTab } from './tabs/syllables';
import { Problem } from './ui/text';

const PANELS = { name: NameTab, list: ListTab, syllables: SyllablesTab, characters: CharactersTab };
const TABS = Object.keys(PANELS) as (keyof typeof PANELS)[];

export const tab = remembered('tab', TABS, 'name');

function moveTab(event: KeyboardEvent): void {
  const at = TABS.indexOf(tab.value);
  const right = document.dir === 'rtl' ? -1 : 1;
  const index = { ArrowRight: at + right, ArrowLeft: at - right, Home: 0, End: -1 }[event.key];
  if (index === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  tab.value = TABS.at(index % TABS.length)!;
  document.getElementById(`tab-${tab.value}`)!.focus();
}

function Status(): JSX.Element {
  const t = labels.value;
  const text = t.stages[stage.value];
  if (stage.value === 'failed') {
    return (
      <div class="status">
        <Problem title={text} cause={failure.value} />
        <button type="button" onClick={() => location.reload()}>
          {t.retry}
        </button>
      </div>
    );
  }
  return (
    <div class={`status ${stage.value}`}>
      <span role="status">{text}</span>
      {stage.value === 'downloading' && <progress aria-label={text} value={downloaded.value} />}
      {stage.value === 'preparing' && <progress aria-label={text} />}
    </div>
  );
}

export function App(): JSX.Element {
  const t = labels.value;
  const Panel = PANELS[tab.value];
  return (
    <>
      <header>
        <div>
          <h1>{t.title}</h1>
          <p>{t.subtitle}</p>
        </div>
        <nav class="languages" aria-label={t.language}>
          {LANGUAGES.map((each) => (
            <button
              key={each}
              type="button"
              lang={each}
              aria-pressed={each === language.value}
              onClick={() => (language.value = each)}
            >
              {LABELS[each].languageName}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <div class="bar">
          <div role="tablist" onKeyDown={moveTab}>
            {TABS.map((each) => (
              <button
                key={each}
                id={`tab-${each}`}
                type="button"
                role="tab"
                aria-controls="panel"
                aria-selected={each === tab.value}
                tabIndex={each === tab.value ? 0 : -1}
                onClick={() => (tab.value = each)}
              >
                {t.tabs[each]}
              </button>
            ))}
          </div>
          <Status />
        </div>
        <div id="panel" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
          <Panel />
        </div>
      </main>
      <footer>
        {t.privacy} <a href="licences.txt">{t.licences}</a>
      </footer>
    </>
  );
}
