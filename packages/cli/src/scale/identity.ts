import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { version } from '../../package.json';
import { causeOf } from '../io/report';
import type { Resources } from './jobs';

/** Digests of all that decides a translation, apart from the options. */
export interface Identity {
  version: string;
  model: string;
  glossary: string;
}

/** Counts changes to what coordinators and workers exchange. */
const PROTOCOL = 1;
const PIPELINE = '@ug/nmt-core';
/** It holds the checksum of the weights, so it stands for the whole model. */
const MANIFEST = 'model.json';

function digest(parts: readonly (string | Buffer)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);
}

/** The built code of a package of ours and of those it uses. It embeds the lexicon and the other tables. */
function codeOf(name: string, from: string, found = new Map<string, string>()): Map<string, string> {
  if (found.has(name)) return found;
  const entry = createRequire(from).resolve(name);
  found.set(name, entry);
  const { dependencies = {} } = JSON.parse(readFileSync(join(dirname(entry), '../package.json'), 'utf8'));
  for (const used of Object.keys(dependencies)) if (used.startsWith('@ug/')) codeOf(used, entry, found);
  return found;
}

function shippedManifests(entry: string): string[] {
  const folder = join(dirname(entry), '../models');
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.map((name) => join(folder, name, MANIFEST)).filter(existsSync);
}

function ownManifest(model: NonNullable<Resources['model']>): string | Buffer {
  if (typeof model === 'object') return model.json;
  if (/^https?:/i.test(model)) return model;
  try {
    return readFileSync(join(model, MANIFEST));
  } catch (error) {
    throw new Error(`cannot read ${join(model, MANIFEST)}: ${causeOf(error)}`);
  }
}

export function identify({ model, glossary = [] }: Resources): Identity {
  const code = codeOf(PIPELINE, import.meta.url);
  const contents = (paths: Iterable<string>): Buffer[] => Array.from(paths, (path) => readFileSync(path));
  return {
    version: digest([`${PROTOCOL} ${version}`, ...contents(code.values())]),
    model: digest(model === undefined ? contents(shippedManifests(code.get(PIPELINE)!)) : [ownManifest(model)]),
    glossary: digest([JSON.stringify(glossary)]),
  };
}
