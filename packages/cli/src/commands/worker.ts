import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { examples, repeated } from '../io/arguments';
import { readModel } from '../io/model';
import { workerCount } from '../scale/runner';

interface Options {
  queue: string;
  workers?: number;
  model?: string;
  glossary?: string[];
}

async function run({ queue, workers = availableParallelism(), model, glossary: paths }: Options): Promise<void> {
  const glossary = paths && (await (await import('../io/glossary')).readGlossary(paths));
  await (await import('../scale/queue/worker')).serve(queue, { model: await readModel(model), glossary }, workers);
}

export function addWorker(program: Command): void {
  program
    .command('worker')
    .description('work for the commands that run with the same --queue, until stopped')
    .requiredOption('--queue <url>', 'a Redis or Valkey server; UGNLP_QUEUE_PASSWORD may hold its password')
    .option('--workers <n>', 'work on n threads; by default one for each core', workerCount)
    .option('--model <path>', "this machine's copy of the job's model")
    .option('--glossary <file>', "this machine's copy of the job's glossary", repeated)
    .addHelpText(
      'after',
      examples(
        'worker --queue redis://localhost:6379',
        'worker --queue redis://localhost:6379 --glossary terms.xlsx --workers 4',
      ),
    )
    .action(run);
}
