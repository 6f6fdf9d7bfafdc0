import type { Task } from '@ug/nmt-core';
import { blaming } from '../io/report';
import { readWholeText } from '../io/text';
import type { Resources } from '../scale/jobs';

interface Options {
  kind?: Task;
  model?: string;
  queue?: string | undefined;
}

/** What `pipeline` takes for `--model`: for persons and places the model in that file, and otherwise the path. */
export async function modelFor({ kind, model: path, queue }: Options): Promise<Resources['model']> {
  if (path === undefined || (kind !== 'person' && kind !== 'place')) return path;
  if (queue !== undefined) throw new Error('--queue does not take a transliteration model; use --workers');
  const [{ loadNameModel }, json] = await Promise.all([import('@ug/name-translit'), readWholeText(path)]);
  // Only a queue reads the resource as a path. Threads are sent it as it is.
  return blaming(path, () => loadNameModel(json)) as unknown as Resources['model'];
}
