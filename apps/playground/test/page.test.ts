import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pipeline } from '@ug/nmt-core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { chromiumPath, launchChromium } from './chromium';
import { serveSite } from './site';

const skipped = !chromiumPath && !process.env.UG_REQUIRE_CHROMIUM;
if (skipped)
  process.stderr.write("Skipped the playground's browser tests: install Chromium, or set CHROMIUM to its path.\n");

// One visit, in the order of a user's: the models load once, and once more after a reload with no server.
describe.skipIf(skipped)('the playground in Chromium', () => {
  let site: Awaited<ReturnType<typeof serveSite>> | undefined;
  let browser: Browser;
  let page: Page;
  const trouble = [];
  const requested = [];

  const see = (read) => expect.poll(read, { timeout: 60_000, interval: 20 });
  const texts = (selector) => page.locator(selector).allTextContents();
  const openTab = (name) => page.click(`#tab-${name}`);
  const type = (text) => page.fill('.entry input', text);
  const editorOf = (name) => page.getByRole('textbox', { name, exact: true });
  const sortBy = (order) => page.getByRole('combobox', { name: 'Order' }).selectOption(order);
  const drop = (name, text) =>
    page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [name, text],
    );

  beforeAll(async () => {
    [site, browser] = await Promise.all([serveSite(), launchChromium()]);
    page = await browser.newPage({ locale: 'en-GB' });
    page.setDefaultTimeout(100_000);
    page.on('pageerror', (error) => trouble.push(error.message));
    page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
    page.on('dialog', (dialog) => {
      if (dialog.type() === 'alert') trouble.push('a script ran');
      dialog.accept();
    });
    page.context().on('request', (request) => requested.push(request.url()));
  }, 300_000);

  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });

  test('shows a loading bar until the models are ready', async () => {
    await page.goto(site.address, { waitUntil: 'commit' });
    await page.waitForSelector('.status progress');
    await page.waitForSelector('.status.kept');
    expect(await page.locator('progress').count()).toBe(0);
  });

  test('gives the candidates and confidence that Node does, and the parts', async () => {
    const expected = await (await pipeline('name'))('和田市第三小学');
    await type('和田市第三小学');
    await see(() => texts('.candidates bdi')).toEqual(expected.candidates.map(({ text }) => text));
    expect(await texts('.confidence bdi')).toEqual([`${Math.round(100 * expected.confidence)}%`]);
    expect((await texts('.parts bdi')).slice(0, 2)).toEqual(['和田', 'خوتەن']);
    expect(await page.getAttribute('.answer', 'dir')).toBe('rtl');
  });

  test('loads the neural model on a first visit that has gone offline', async () => {
    const name = 'خۇاشىن سودا شىركىتى';
    const { candidates } = await (await pipeline('name'))(name);
    expect(candidates[0].neural).toBeTypeOf('number');
    await page.context().setOffline(true);
    await type(name);
    await see(() => texts('.candidates bdi')).toEqual(candidates.map(({ text }) => text));
    await page.context().setOffline(false);
  });

  test('keeps markup as text', async () => {
    await type('<script>alert(1)</script>');
    await see(() => page.textContent('.problem')).toContain('<script>alert(1)</script>');
    await type('<img src=x onerror=alert(1)>大学');
    await see(() => page.textContent('.answer')).toContain('onerror');
    expect(await page.locator('main :is(script, img)').count()).toBe(0);
  });

  test('moves between tabs by arrow key, and shows syllables and trees', async () => {
    await page.focus('#tab-name');
    await page.keyboard.press('ArrowLeft');
    await type('榆');
    await see(() => texts('.tree > li > ul > li > .node button')).toEqual(['木', '俞']);
    await page.press('#tab-characters', 'ArrowLeft');
    await type('mektep');
    await see(() => texts('.syllable > span')).toEqual(['مەك', 'تەپ', 'mek', 'tep', 'мәк', 'тәп']);
  });

  test('draws every Uyghur letter in the bundled font', async () => {
    await type('ئابەپتجچخدرزژسشغفقكگڭلمنھوۇۆۈۋېىي');
    const session = await page.context().newCDPSession(page);
    const { root } = await session.send('DOM.getDocument');
    await session.send('CSS.enable');
    const { nodeId } = await session.send('DOM.querySelector', { nodeId: root.nodeId, selector: '.converted' });
    await see(async () => (await session.send('CSS.getPlatformFontsForNode', { nodeId })).fonts).toMatchObject([
      { familyName: 'Noto Naskh Arabic', isCustomFont: true },
    ]);
    await session.detach();
  });

  test('keeps a correction through sorting and a change of language, and downloads it', async () => {
    await openTab('list');
    await page.fill('.entry textarea', '新疆大学\n\n<script>alert(1)</script>\n鑫龘公司');
    await page.getByRole('button', { name: 'Translate' }).click();
    await sortBy('doubtful');
    await see(() => texts('.source')).toEqual(['<script>alert(1)</script>', '鑫龘公司', '新疆大学']);
    await editorOf('<script>alert(1)</script>').press('Enter');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type('=شىركەت');
    await sortBy('confident');
    await see(() => texts('.source')).toEqual(['新疆大学', '鑫龘公司', '<script>alert(1)</script>']);
    await page.click('.languages [lang=ug]');
    expect(await page.getAttribute('html', 'dir')).toBe('rtl');
    expect(await editorOf('鑫龘公司').inputValue()).toBe('=شىركەت');

    const [file] = await Promise.all([page.waitForEvent('download'), page.click('.heading .primary')]);
    const lines = readFileSync(await file.path(), 'utf8').split('\r\n');
    expect(lines[1]).toMatch(/^新疆大学,شىنجاڭ ئۇنىۋېرسىتېتى,/);
    expect(lines[4]).toMatch(/^鑫龘公司,'=شىركەت,/);
  });

  test('fits a phone in every tab and language', async () => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const language of ['ug', 'zh', 'en']) {
      await page.click(`.languages [lang=${language}]`);
      for (const tab of ['name', 'syllables', 'characters', 'list']) {
        await openTab(tab);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
      }
    }
  });

  test('has asked for nothing but its own files', () => {
    expect(requested.filter((url) => !url.startsWith(site.address) && !url.startsWith('blob:'))).toEqual([]);
    expect(trouble).toEqual([]);
  });

  test('lets neither the page nor its worker reach another server', async () => {
    let calls = 0;
    const other = createServer((_, response) => response.end(String(++calls)));
    await new Promise((resolve) => other.listen(0, '127.0.0.1', resolve));
    const send = (url) =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        const request = new XMLHttpRequest();
        request.onerror = () => setTimeout(resolve, 5000, 'no violation');
        request.open('POST', url);
        request.send();
      });
    for (const scope of [page, page.workers()[0]]) {
      expect(await scope.evaluate(send, `http://127.0.0.1:${other.address().port}/`)).toBe('connect-src');
    }
    other.close();
    expect(calls).toBe(0);
  });

  test('reloads with its server gone, and still has the list and the correction', async () => {
    await site.close();
    site = undefined;
    await page.reload();
    await see(() => editorOf('新疆大学').inputValue()).toBe('شىنجاڭ ئۇنىۋېرسىتېتى');
    expect(await editorOf('鑫龘公司').inputValue()).toBe('=شىركەت');
    await page.click('.corrected button');
    await see(() => editorOf('鑫龘公司').inputValue()).toContain('شىركىتى');
  });

  test('keeps the list when a dropped file cannot be read', async () => {
    await drop('empty.csv', '');
    await see(() => page.textContent('.problem')).toContain('empty.csv: it has no names');
    expect(await texts('.source')).toHaveLength(3);
  });

  test('shows a long dropped file a page at a time, while it is being translated', async () => {
    const rows = Array.from({ length: 20_000 }, (_, i) => `${i + 1};喀什市第${i + 1}中学`);
    await drop('schools.csv', ['序号;单位名称', ...rows].join('\r\n'));
    await see(() => texts('.source')).toHaveLength(50);
    await page.getByRole('spinbutton').fill('400');
    await page.keyboard.press('Enter');
    await see(async () => (await texts('.source')).at(-1)).toBe('喀什市第20000中学');
    await openTab('name');
    await type('新疆大学');
    await see(() => texts('.answer')).toEqual(['شىنجاڭ ئۇنىۋېرسىتېتى']);
  });

  test('deletes what it has stored', async () => {
    await openTab('list');
    await editorOf('喀什市第20000中学').fill('مەكتەپ');
    await page.getByRole('button', { name: 'Delete saved data' }).click();
    await see(() => texts('.source')).toEqual([]);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('喀什');
  });
});
