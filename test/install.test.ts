// Installs the project as users do. It needs the registry and a few minutes, so `.ci/run` turns it on.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const UYGHUR = 'شىنجاڭ ئۇنىۋېرسىتېتى';
const LIBRARIES = readdirSync(join(ROOT, 'packages')).filter((name) => name !== 'cli');

const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd })).stdout.trim();
const tarball = (name) =>
  join(
    ROOT,
    'release',
    readdirSync(join(ROOT, 'release')).find((file) => file.startsWith(`ug-${name}-`)),
  );

describe.runIf(process.env.UG_TEST_INSTALL)('installing', { timeout: 400_000 }, () => {
  const asked = [];
  const registry = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(404).end();
  });
  let scratch: string;
  beforeAll(async () => {
    scratch = mkdtempSync(join(tmpdir(), 'install-'));
    await once(registry.listen(0, '127.0.0.1'), 'listening');
    await run(ROOT, 'npm', 'run', 'tarballs');
  });
  afterAll(() => {
    registry.close();
    rmSync(scratch, { recursive: true });
  });

  async function install(name, ...sources) {
    const app = join(scratch, name);
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{}');
    writeFileSync(join(app, '.npmrc'), `@ug:registry=http://127.0.0.1:${registry.address().port}`);
    await run(app, 'npm', 'install', '--no-audit', ...sources);
    expect(asked).toEqual([]);
    expect(existsSync(join(app, 'node_modules/@tensorflow'))).toBe(false);
    return app;
  }

  async function expectToTranslate(app, library, others = []) {
    for (const load of ['await import', 'require']) {
      const script = `(async () => {
          ${others.map((other) => `${load}('${other}');`).join('')}
          const translate = await (${load}('${library}')).pipeline('organization');
          console.log((await translate('新疆大学')).text);
        })()`;
      expect(await run(app, process.execPath, '--eval', script)).toBe(UYGHUR);
    }
  }

  test('the command alone, from its tarball', async () => {
    const app = await install('command', tarball('cli'));
    expect(await run(app, process.execPath, 'node_modules/.bin/ugnlp', 'translate', '新疆大学')).toBe(UYGHUR);
  });

  test('the libraries, from their tarballs, for Node and for Vite', async () => {
    const app = await install('libraries', ...LIBRARIES.map(tarball));
    const names = LIBRARIES.map((name) => `@ug/${name}`);
    await expectToTranslate(app, '@ug/nmt-core', names);

    const script = names.map((name, i) => `import * as p${i} from '${name}'; console.log(p${i});`).join('\n');
    writeFileSync(join(app, 'index.html'), `<script type="module">${script}</script>`);
    const { output } = await build({ root: app, logLevel: 'silent', build: { write: false, minify: false } });
    expect(output.filter(({ fileName }) => fileName.endsWith('.safetensors'))).toHaveLength(2);
    expect(output.flatMap(({ moduleIds = [] }) => moduleIds).filter((id) => /browser-external/.test(id))).toEqual([]);
  });

  test.concurrent.for(['cli', ...LIBRARIES])('%s passes publint and are-the-types-wrong', async (name, { expect }) => {
    const tool = (bin, ...args) => run(ROOT, join(ROOT, 'node_modules/.bin', bin), ...args);
    await expect(tool('publint', '--strict', tarball(name))).resolves.not.toMatch(/error/i);
    if (name !== 'cli') expect(await tool('attw', '--no-definitely-typed', tarball(name))).toMatch(/No problems found/);
  });

  test('from a git URL', async () => {
    const app = await install('git', `git+${pathToFileURL(ROOT)}`);
    expect(await run(app, 'node_modules/.bin/ugnlp', 'translate', '新疆大学')).toBe(UYGHUR);
    await expectToTranslate(app, 'ug-toolkit', ['ug-toolkit/uyghur-syllabify', 'ug-toolkit/name-translit/pinyin']);
  });
});
