import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { saveNameModel, trainNameModel } from '@ug/name-translit';
import { Redis } from 'ioredis';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { manyNames } from './names';
import { MAIN, scratchFolder, ugnlp } from './run';

// The tests kill and restart their server, so each starts its own on loopback.
const SERVER = ['valkey-server', 'redis-server'].find((name) => spawnSync(name, ['--version']).status === 0);
if (!SERVER) {
  const message = 'the queue tests need valkey-server or redis-server on the PATH';
  if (process.env.UG_REQUIRE_QUEUE) throw new Error(message);
  process.stderr.write(`Skipped: ${message}.\n`);
}

const PASSWORD = 'open-sesame';
const TRANSLATE = ['translate', '--system', 'lexicon'];
const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 10 });

/** Starts a process that ends with the test. */
function start(command, args, { cwd, env }) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  const seen = { stdout: '', stderr: '', stdin: child.stdin, ended: once(child, 'close').then(([status]) => status) };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      seen[stream] += text;
    });
  }
  child.stdin.on('error', () => {});
  const kill = async () => {
    child.kill('SIGKILL');
    await seen.ended;
  };
  onTestFinished(kill);
  return Object.assign(seen, { kill, signal: (name) => child.kill(name) });
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function cluster() {
  const [cwd, port] = [scratchFolder(), await freePort()];
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  const startServer = async () => {
    const args = [
      '--bind',
      '127.0.0.1',
      '--port',
      `${port}`,
      '--requirepass',
      PASSWORD,
      '--save',
      '',
      '--rdbcompression',
      'no',
    ];
    const server = start(SERVER, args, { cwd });
    await until(() => server.stdout.includes('Ready to accept'));
    return server;
  };
  const server = await startServer();
  const redis = new Redis(url, { maxRetriesPerRequest: null }).on('error', () => {});
  const commands = [];
  onTestFinished(() => {
    redis.disconnect();
    for (const { stdout, stderr } of commands) expect(stdout + stderr).not.toContain(PASSWORD);
  });
  const run = (args, { queue = url, env } = {}) => {
    commands.push(start(process.execPath, [MAIN, ...args, '--queue', queue], { cwd, env }));
    return commands.at(-1);
  };
  return {
    cwd,
    port,
    redis,
    server,
    startServer,
    run,
    worker: (...args) => run(['worker', '--workers', '1', ...args]),
    /** Whether Chinese or Uyghur text stands anywhere in the server. */
    async holdsText() {
      await redis.save();
      const dump = readFileSync(join(cwd, 'dump.rdb'));
      return dump.includes('中学') || dump.includes('مەكتەپ');
    },
  };
}

describe.skipIf(!SERVER)('--queue', { timeout: 300_000 }, () => {
  const names = manyNames(660);
  const lines = (start, end) => `${names.slice(start, end).join('\n')}\n`;
  let expected = '';
  beforeAll(() => {
    expected = ugnlp(TRANSLATE, { input: lines() }).stdout;
    expect(new Set(expected.trim().split('\n')).size).toBe(names.length);
  });

  test('takes a transliteration model, from workers that have the same one', async () => {
    const { cwd, run, worker } = await cluster();
    for (const [name, zh] of Object.entries({ ours: '雅迪尔', other: '亚迪勒' })) {
      writeFileSync(join(cwd, `${name}.json`), saveNameModel(trainNameModel([{ ug: 'ئادىل', zh }])));
    }
    const coordinator = run(['translate', '--kind', 'person', '--model', 'ours.json', 'ئادىل']);
    const refused = worker('--model', 'other.json');
    expect([await refused.ended, refused.stderr]).toEqual([1, expect.stringContaining('a different model')]);
    worker('--model', 'ours.json');
    expect([await coordinator.ended, coordinator.stdout]).toEqual([0, '雅迪尔\n']);
  });

  test('survives a killed worker, and a server that comes back with old data and with none', async () => {
    const { cwd, redis, server, startServer, run, worker, holdsText } = await cluster();
    const coordinator = run(TRANSLATE);
    const answered = (count) => until(() => coordinator.stdout.split('\n').length > count);
    const doomed = worker();
    coordinator.stdin.write(lines(0, 220));
    await until(async () => (await redis.keys('ugnlp:*:active')).length > 0);
    await doomed.kill();
    expect(coordinator.stdout).toBe('');
    const survivor = worker();
    await answered(220);

    /** Restarts the server while these lines are in it. */
    async function restartDuring(running, start, end, keepData) {
      survivor.signal('SIGSTOP');
      coordinator.stdin.write(lines(start, end));
      await until(holdsText);
      await running.kill();
      if (!keepData) rmSync(join(cwd, 'dump.rdb'));
      survivor.signal('SIGCONT');
      const restarted = await startServer();
      await answered(end);
      return restarted;
    }
    await restartDuring(await restartDuring(server, 220, 440, true), 440, 660, false);

    coordinator.stdin.end();
    expect(await coordinator.ended).toBe(0);
    expect(coordinator.stdout).toBe(expected);
    expect(coordinator.stderr).toContain('lost the queue server');
    expect(await holdsText()).toBe(false);
  });

  test('a coordinator that is killed and run again goes on, and clears up after itself', async () => {
    const { cwd, redis, run, worker, holdsText } = await cluster();
    const args = [...TRANSLATE, '--output', 'out.txt'];
    const [first, working] = [run(args), worker()];
    first.stdin.write(lines(0, 520));
    const journal = join(cwd, 'out.txt.journal');
    await until(() => existsSync(journal) && readFileSync(journal, 'utf8').includes(names[519]));
    await working.kill();
    first.stdin.write(lines(520, 600));
    await until(holdsText);
    await first.kill();
    expect(existsSync(join(cwd, 'out.txt'))).toBe(false);
    expect(await redis.pttl((await redis.keys('ugnlp:run:*'))[0])).toBeGreaterThan(0);

    const second = run(args);
    second.stdin.end(lines());
    // No worker is running, so these can only come from the journal.
    await until(() => existsSync(join(cwd, 'out.txt.partial')) && second.stderr.includes('waiting for a worker'));
    expect(readFileSync(join(cwd, 'out.txt.partial'), 'utf8').split('\n').length).toBeGreaterThan(1);
    worker();
    expect(await second.ended).toBe(0);
    expect(readFileSync(join(cwd, 'out.txt'), 'utf8')).toBe(expected);
    expect(await holdsText()).toBe(false);
    expect(readdirSync(cwd).sort()).toEqual(['dump.rdb', 'out.txt']);
  });

  test('refuses a worker with another glossary or model', async () => {
    const { cwd, run, worker } = await cluster();
    writeFileSync(join(cwd, 'ours.csv'), '银行,بانك\n');
    writeFileSync(join(cwd, 'copy.tsv'), 'ug\tzh\nبانك\t银行\n');
    writeFileSync(join(cwd, 'model.json'), '{}');
    writeFileSync(join(cwd, 'in.csv'), 'id,name\n1,银行\n');
    const coordinator = run([...TRANSLATE, '--glossary', 'ours.csv', '--input', 'in.csv']);
    for (const [different, args] of [
      ['glossary', []],
      ['model', ['--glossary', 'ours.csv', '--model', '.']],
    ]) {
      const refused = worker(...args);
      expect(await refused.ended).toBe(1);
      expect(refused.stderr).toContain(`error: refused: the job has a different ${different} from this worker\n`);
      await until(() => coordinator.stderr.includes(`refused a worker with a different ${different}`));
    }
    worker('--glossary', 'copy.tsv');
    expect(await coordinator.ended).toBe(0);
    expect(coordinator.stdout).toContain('1,银行,بانك,1,');
  });

  test('mines the same pairs as one thread', async () => {
    const { run, worker, holdsText } = await cluster();
    const input = '昨天，喀什市第三中学举行了会议。\n'.repeat(100);
    const args = ['mine', '--system', 'lexicon', '--min-confidence', '0'];
    const coordinator = run(args);
    coordinator.stdin.end(input);
    worker();
    expect(await coordinator.ended).toBe(0);
    expect(coordinator.stdout).toBe('喀什市第三中学\tقەشقەر شەھەرلىك 3-ئوتتۇرا مەكتەپ\n');
    expect(await holdsText()).toBe(false);
  });

  test('says why it cannot connect, without the password', async () => {
    const { port, server, run } = await cluster();
    const errorOf = async (options) => {
      const command = run(['worker'], options);
      expect(await command.ended).toBe(1);
      return command.stderr;
    };
    const env = { UGNLP_QUEUE_PASSWORD: `${PASSWORD}2`, UGNLP_DEBUG: '1' };
    expect(await errorOf({ queue: `redis://127.0.0.1:${port}`, env })).toContain('WRONGPASS');
    await server.kill();
    expect(await errorOf()).toBe(`error: cannot connect to the queue at 127.0.0.1:${port}: connection refused\n`);
  });
});

test.each([
  [['worker', '--queue', `redis://:${PASSWORD}#@127.0.0.1:1`], '--queue takes a URL'],
  [['translate', `--queu=redis://:${PASSWORD}@127.0.0.1:1`], 'unknown option'],
])('a mistyped URL is not echoed (%#)', (args, message) => {
  const { status, stderr } = ugnlp(args);
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain(PASSWORD);
});
