import './styles/page.css';
import './styles/controls.css';
import './styles/results.css';
import './styles/list.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App, tab } from './app';
import { labels, language } from './labels';
import { openFile } from './list/state';

effect(() => {
  document.documentElement.lang = language.value;
  document.dir = language.value === 'ug' ? 'rtl' : 'ltr';
  document.title = labels.value.title;
});

// A file may land anywhere on the page, where the browser would otherwise leave the page to show it.
addEventListener('dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});
addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  tab.value = 'list';
  openFile(file);
});

// A font is otherwise fetched on first use, when the network may be gone.
for (const font of document.fonts) font.load();

render(<App />, document.body.appendChild(document.createElement('div')));
