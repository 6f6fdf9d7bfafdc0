// Translates standard input with the library alone: node phrase-library.ts MODEL
import { createInterface } from 'node:readline';
import { openModel } from '@ug/smt-combine/train';

const model = await openModel(process.argv[2]!);
for await (const line of createInterface(process.stdin)) process.stdout.write(`${model.translate(line)[0]!.text}\n`);
