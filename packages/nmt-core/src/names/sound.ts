import { confidenceOf, type Kind, transliterate } from '@ug/name-translit';
import type { Candidate as Draft } from '@ug/org-names';
import { InputError } from '../errors';
import { isLocation, type Settings } from '../pipeline/options';
import type { Candidate, Ranking } from '../pipeline/types';
import type { Name } from './direction';
import type { UserGlossary } from './glossary';
import { PLACES } from './kind';
import { rankOrganization } from './organization';

const SEPARATORS = { zh: '·', ug: ' ' } as const;

/** Ranks a personal or place name: by the gazetteer where `drafts` show that it has the place, and by sound. */
export function rankBySound(
  name: Name,
  kind: Kind | undefined,
  drafts: readonly Draft[],
  { nbest, gender, origin, model }: Settings,
  glossary: UserGlossary | undefined,
): Ranking {
  const { to } = name;
  const options = { to, nbest, kind, gender, origin, ...(!isLocation(model) && { model }) };
  const spell = (text: string): Ranking => {
    const listed = glossary?.whole({ text, to });
    if (listed) return { candidates: [{ text: listed, score: 0, system: 'glossary' }], confidence: 1 };
    const spellings = transliterate(text, options);
    if (spellings.length === 0) throw new InputError(`no spelling is known for ${JSON.stringify(text)}`);
    return { candidates: spellings.map((each) => ({ ...each, system: 'sound' })), confidence: confidenceOf(spellings) };
  };

  const exact = (draft: Draft): boolean => to === 'ug' || draft.parts.every(({ ug }) => name.text.includes(ug));
  const known = drafts.filter(
    (draft) =>
      (kind === 'place' && draft.parts.some((part) => part.own)) ||
      (!model && exact(draft) && draft.parts.every((part) => PLACES.has(part.class))),
  );
  if (kind === 'place' && known.length > 0) return rankOrganization(name, known, undefined);

  const words = name.text.split(to === 'ug' ? '·' : /[ ·]/);
  if (!words.some((text) => glossary?.whole({ text, to }))) return spell(name.text);
  const rankings = words.map(spell);
  const best = rankings.map(({ candidates }) => candidates[0]!);
  const joined: Candidate = {
    text: best.map(({ text }) => text).join(SEPARATORS[to]),
    score: best.reduce((sum, { score }) => sum + score, 0),
    system: 'glossary',
  };
  return { candidates: [joined], confidence: rankings.reduce((product, { confidence }) => product * confidence, 1) };
}
