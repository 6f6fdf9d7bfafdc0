import { signal } from '@preact/signals';
import type { Tree } from '@ug/hanzi-decompose';
import type { JSX } from 'preact';
import { labels } from '../labels';
import { Entry } from '../ui/fields';

const EXAMPLES = ['湖', '新疆', '赢', '喀什'];
const MAX_LENGTH = 40;

const text = signal(EXAMPLES[0]!);
const library = signal<typeof import('@ug/hanzi-decompose') | undefined>(undefined);
// The table is a megabyte, so the page is drawn without waiting for it.
import('@ug/hanzi-decompose').then((loaded) => (library.value = loaded));

function Branch({ tree: { character, layout, parts }, root }: { tree: Tree; root?: boolean }): JSX.Element {
  // Few fonts have the rarest parts, and their own parts say more than an empty box.
  const drawn = character && (root || parts.length === 0 || character.length === 1);
  return (
    <li>
      <span class="node">
        {drawn && (
          <button type="button" onClick={() => (text.value = character)}>
            {character}
          </button>
        )}
        {layout && <small>{layout}</small>}
      </span>
      {parts.length > 0 && (
        <ul>
          {parts.map((part, index) => (
            <Branch key={index} tree={part} />
          ))}
        </ul>
      )}
    </li>
  );
}

export function CharactersTab(): JSX.Element {
  const t = labels.value;
  const hanzi = library.value;
  const trees = hanzi?.splitCharacters(text.value.replace(/\s/g, '')).map((each) => hanzi.decompose(each)) ?? [];
  return (
    <>
      <div class="card">
        <Entry label={t.characters} text={text} examples={EXAMPLES} maxLength={MAX_LENGTH} />
      </div>
      {trees.map((tree, index) => (
        <div class="card forest" key={index} lang="zh" dir="ltr">
          <ul class="tree">
            <Branch tree={tree} root />
          </ul>
        </div>
      ))}
      {trees.length > 0 && <p class="hint">{t.treeHint}</p>}
    </>
  );
}
