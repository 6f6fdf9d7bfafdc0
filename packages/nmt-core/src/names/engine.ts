import { type Candidate as Draft, type Language, translateName } from '@ug/org-names';
import { attempt, InputError } from '../errors';
import { filesIn, loadModel, type Model } from '../model/model';
import { isLocation, type NameTask, type Settings } from '../pipeline/options';
import type { Engine, Ranking } from '../pipeline/types';
import { organizationModel } from '../shipped';
import { type Name, readName, sourceLanguage } from './direction';
import { UserGlossary } from './glossary';
import { isOrganization } from './kind';
import type { NameNetwork } from './network';
import { rankOrganization } from './organization';
import { rankBySound } from './sound';

/** The grammar's candidates that are ranked. It is fixed, so that the first does not depend on `nbest`. */
const DRAFTS = 10;

/**
 * The network is asked when the first draft leads the second by less. It changes hardly any other first candidate, and
 * into Uyghur a lead of 1 is usually only a suffix's.
 */
const DOUBT: Readonly<Record<Language, number>> = { ug: 0.75, zh: 3 };

const isInDoubt = ([first, second]: readonly Draft[], to: Language): boolean =>
  second !== undefined && first!.score - second.score < DOUBT[to];

const createNetwork = async (model: Model): Promise<NameNetwork> =>
  (await import('./network')).NameNetwork.create(model);

interface Job extends Name {
  drafts: Draft[];
}

/** Translates names of one kind, or of any. */
export async function nameEngine(task: NameTask, settings: Settings): Promise<Engine> {
  const { model, system } = settings;
  const bySound = task === 'person' || task === 'place';
  if (bySound && system) throw new InputError(`system applies to organisation names, not to ${task} names`);
  if (model !== undefined && bySound === isLocation(model)) {
    throw new InputError(`for ${task} names the model is ${bySound ? 'a transliteration model' : 'a folder or URL'}`);
  }
  const glossary = settings.glossary && new UserGlossary(settings.glossary);
  let from = sourceLanguage(settings);

  const networks: Partial<Record<Language, Promise<NameNetwork>>> = {};
  if (isLocation(model)) {
    const own = await loadModel(filesIn(model));
    from = sourceLanguage({ from: from ?? own.manifest.source.language, to: own.manifest.target.language });
    networks[from === 'zh' ? 'ug' : 'zh'] = createNetwork(own);
  }
  const networkFor = (to: Language): Promise<NameNetwork> => {
    networks[to] ??= loadModel(organizationModel(to)).then(createNetwork, (error: unknown) => {
      // A failed download is tried again by the next call.
      delete networks[to];
      throw error;
    });
    return networks[to];
  };

  /** Answers a name that needs no network, and otherwise returns the job for it. */
  function begin(typed: string): Ranking | Job {
    const name = readName(typed, from);
    const listed = glossary?.whole(name);
    if (listed) return { candidates: [{ text: listed, score: 0, system: 'glossary' }], confidence: 1 };
    if (system === 'neural' && !glossary) return { ...name, drafts: [] };
    const drafts =
      task === 'person' ? [] : translateName(name.text, { to: name.to, nbest: DRAFTS, glossary: glossary?.terms });
    if (bySound || (task === 'name' && !system && !isOrganization(name, drafts[0]!))) {
      const ranking = attempt(() => rankBySound(name, bySound ? task : undefined, drafts, settings, glossary));
      if (!(ranking instanceof Error)) return ranking;
      // The grammar also reads what transliteration refuses: figures, brackets, Latin words.
      if (task === 'person') throw ranking;
      return rankOrganization(name, drafts, undefined);
    }
    // The glossary wins even over one system alone.
    if (system === 'neural') return { ...name, drafts: drafts[0]!.parts.some((part) => part.own) ? drafts : [] };
    const asked = system ? system === 'both' : model !== undefined || isInDoubt(drafts, name.to);
    return asked ? { ...name, drafts } : rankOrganization(name, drafts, undefined);
  }

  return async (texts) => {
    const results = texts.map((text) => attempt(() => begin(text)));
    const rankings = new Map<Job, Ranking | Error>();
    for (const to of ['ug', 'zh'] as const) {
      const jobs = results.filter((result): result is Job => 'drafts' in result && result.to === to);
      if (jobs.length === 0) continue;
      const network = await networkFor(to);
      const found = network.translate(
        jobs.map((job) => ({ text: job.text, given: job.drafts.map(({ text }) => text) })),
        // Beside the drafts, only the best of the network's own finds a place.
        system === undefined,
      );
      for (const [i, job] of jobs.entries()) {
        rankings.set(
          job,
          attempt(() => rankOrganization(job, job.drafts, found[i])),
        );
      }
    }
    return results.map((result) => ('drafts' in result ? rankings.get(result)! : result));
  };
}
