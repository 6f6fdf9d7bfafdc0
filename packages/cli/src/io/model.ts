import { statSync } from 'node:fs';
import type { Resources } from '../scale/jobs';
import { readWhole } from './text';

/** What `pipeline` takes for `--model`: the transliteration model in a file, or else the folder or URL as it is. */
export async function readModel(path: string | undefined): Promise<Resources['model']> {
  if (path === undefined || /^(https?|file):/i.test(path)) return path;
  const entry = statSync(path, { throwIfNoEntry: false });
  if (entry === undefined) throw new Error(`cannot read ${path}: no such file or directory`);
  return entry.isDirectory() ? path : readWhole(path, (await import('@ug/name-translit')).loadNameModel);
}
