import { Command } from 'commander';
import { description, version } from '../package.json';
import { addCombine } from './commands/combine';
import { addConvert } from './commands/convert';
import { addDecompose } from './commands/decompose';
import { addEvaluate } from './commands/evaluate';
import { addMine } from './commands/mine';
import { addSmt } from './commands/smt';
import { addSyllabify } from './commands/syllabify';
import { addTrain } from './commands/train';
import { addTranslate } from './commands/translate';
import { addTranslit } from './commands/translit';
import { addWorker } from './commands/worker';
import { examples, suggestBeforeRequiring } from './io/arguments';
import { fail, withoutPasswords } from './io/report';

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});

// Each command imports its libraries when it runs, so that none pays for another's tables.
const program = new Command('ugnlp').description(description).version(version);
program.configureOutput({ outputError: (message, write) => write(withoutPasswords(message)) });
for (const add of [
  addTranslate,
  addSyllabify,
  addConvert,
  addDecompose,
  addTrain,
  addEvaluate,
  addTranslit,
  addSmt,
  addCombine,
  addMine,
  addWorker,
])
  add(program);
program.addHelpText('after', examples('translate 新疆大学', 'translate --help'));
suggestBeforeRequiring(program);
await program.parseAsync().catch(fail);
