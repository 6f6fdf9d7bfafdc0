import { confidenceOf, type Kind, transliterate } from '@ug/name-translit';
import type { Candidate as Draft } from '@ug/org-names';
import { attempt, InputError } from '../errors';
import { isLocation, type Settings } from '../pipeline/options';
import type { Candidate, Ranking } from '../pipeline/types';
import type { Name } from './direction';
import type { UserGlossary } from './glossary';
import { isExact, isGuess, PLACES } from './kind';
import { rankOrganization } from './organization';

const SEPARATORS = { zh: '·', ug: ' ' } as const;
/** The chance that a name is not what it is first taken for: a place of the gazetteer, or a person. */
const OTHERWISE = 0.05;

/** Whether a draft reads the name as a listed place, perhaps with words such as 东 and 共和国. */
function isListedPlace(name: Name, { parts }: Draft): boolean {
  return (
    parts.some((part) => part.class === 'place' || part.class === 'county' || part.class === 'area') &&
    parts.every(
      (part, i) =>
        isExact(name, part) &&
        !isGuess(part) &&
        (PLACES.has(part.class) || (i < parts.length - 1 && (part.class === 'modifier' || part.zh.length > 1))),
    )
  );
}

/** The first ranking, and after it the other's new candidates. */
function followedBy(first: Ranking, other: Ranking | Error): Ranking {
  if (other instanceof Error) return first;
  const texts = new Set(first.candidates.map(({ text }) => text));
  const scaled = (candidates: readonly Candidate[], share: number): Candidate[] =>
    candidates.map((candidate) => ({ ...candidate, score: candidate.score + Math.log(share) }));
  const [best, ...rest] = scaled(first.candidates, 1 - OTHERWISE);
  const ceiling = Math.min(OTHERWISE, Math.exp(best!.score));
  const added = scaled(
    other.candidates.filter(({ text }) => !texts.has(text)),
    ceiling,
  );
  return { ...first, candidates: [best!, ...[...rest, ...added].sort((a, b) => b.score - a.score)] };
}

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

  const own = drafts.filter((draft) => kind === 'place' && draft.parts.some((part) => part.own));
  if (own.length > 0) return rankOrganization(name, own, undefined);
  const known = model ? [] : drafts.filter((draft) => isListedPlace(name, draft));
  const gazetteer = known.length > 0 ? rankOrganization(name, known, undefined) : undefined;
  if (gazetteer && kind === 'place') {
    return followedBy(
      gazetteer,
      attempt(() => spell(name.text)),
    );
  }

  const words = name.text.split(to === 'ug' ? '·' : /[ ·]/);
  if (!words.some((text) => glossary?.whole({ text, to }))) {
    return gazetteer ? followedBy(spell(name.text), gazetteer) : spell(name.text);
  }
  const rankings = words.map(spell);
  const best = rankings.map(({ candidates }) => candidates[0]!);
  const joined: Candidate = {
    text: best.map(({ text }) => text).join(SEPARATORS[to]),
    score: best.reduce((sum, { score }) => sum + score, 0),
    system: 'glossary',
  };
  return { candidates: [joined], confidence: rankings.reduce((product, { confidence }) => product * confidence, 1) };
}
