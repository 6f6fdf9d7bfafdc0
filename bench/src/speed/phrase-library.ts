// Translates standard input with the library alone: node phrase-library.ts MODEL [POPS]
import { createInterface } from 'node:readline';
import { openModel } from '@ug/smt-combine/train';

const [folder = '', pops] = process.argv.slice(2);
const model = await openModel(folder, pops ? { pops: Number(pops) } : {});
for await (const line of createInterface(process.stdin)) process.stdout.write(`${model.translate(line)[0]!.text}\n`);
