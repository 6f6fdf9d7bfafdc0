// Times @ug/hanzi-decompose beside npm's hanzi, each in fresh Node processes, by CPU time.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

const ROUNDS = 3;

/** A library's path, and source text that uses it as `library`. */
interface Subject {
  readonly path: string;
  readonly start: string;
  readonly tasks: Readonly<Record<Task, string>>;
}

const TASKS = ['one level', 'whole tree'] as const;
type Task = (typeof TASKS)[number];

interface Sample {
  readonly firstAnswer: number;
  readonly megabytes: number;
  readonly rate: number;
}

/** Runs under plain Node, so that the TypeScript loader's time and memory count for neither side. */
function probe({ path, start, tasks }: Subject, task: Task): string {
  return `
    const cpu = () => { const { user, system } = process.cpuUsage(); return (user + system) / 1000; };
    const begin = cpu();
    const library = require(${JSON.stringify(path)});
    ${start};
    const run = (character) => ${tasks[task]};
    run('榆');
    const firstAnswer = cpu() - begin;
    const megabytes = process.memoryUsage.rss() / 1e6;
    const text = require('node:fs').readFileSync(0, 'utf8');
    let answers = 0;
    const before = cpu();
    for (const character of text) if (run(character)) answers++;
    console.log(JSON.stringify({ firstAnswer, megabytes, rate: (1000 * answers) / (cpu() - before) }));`;
}

function sample(subject: Subject, task: Task, characters: readonly string[]): Sample {
  const input = characters.join('');
  const output = execFileSync(process.execPath, ['-e', probe(subject, task)], { input, encoding: 'utf8' });
  return JSON.parse(output.trim().split('\n').at(-1)!);
}

function report(name: string, samples: readonly Sample[][], field: keyof Sample): void {
  const [ours, peer] = samples.map((own) => own.map((one) => one[field]).sort((a, b) => a - b)[own.length >> 1]!);
  const show = (value: number): string => Math.round(value).toLocaleString('en');
  const ratio = peer && (field === 'rate' ? ours! / peer : peer / ours!).toFixed(1);
  console.log(`${name}: ${show(ours!)}${peer ? `; hanzi ${show(peer)}; ${ratio} times better` : ''}`);
}

export function compareSpeed(workloads: Record<string, readonly string[]>, peerFolder: string | undefined): void {
  const subjects: Subject[] = [
    {
      path: createRequire(import.meta.url).resolve('@ug/hanzi-decompose'),
      start: '',
      tasks: {
        'one level': 'library.components(character)',
        'whole tree': 'library.decompose(character)',
      },
    },
  ];
  if (peerFolder !== undefined && existsSync(join(peerFolder, 'package.json'))) {
    subjects.push({
      path: resolve(peerFolder),
      start: 'library.start()',
      tasks: {
        'one level': 'library.decompose(character, 1)',
        'whole tree': "library.getDecompositionTree(character, 'graphical')",
      },
    });
  } else {
    console.log("npm's hanzi is missing: install it outside the project and pass its folder as --peer.");
  }

  const all: Sample[][] = subjects.map(() => []);
  for (const [name, characters] of Object.entries(workloads)) {
    for (const task of TASKS) {
      const samples: Sample[][] = subjects.map(() => []);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [i, subject] of subjects.entries()) samples[i]!.push(sample(subject, task, characters));
      }
      report(`Characters a second, ${task}, ${name} (${characters.length})`, samples, 'rate');
      for (const [i, own] of samples.entries()) all[i]!.push(...own);
    }
  }
  report('Milliseconds from import to the first answer', all, 'firstAnswer');
  report('Resident megabytes at the first answer, with Node itself', all, 'megabytes');
}
