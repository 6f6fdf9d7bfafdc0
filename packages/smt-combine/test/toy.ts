import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const PEOPLE = { ئوقۇغۇچى: '学生', دوختۇر: '医生', ئىشچى: '工人', دېھقان: '农民', شوپۇر: '司机' };
const QUALITIES = { يېڭى: '新', كونا: '旧', قىزىل: '红', چوڭ: '大' };
const THINGS = { كىتاب: '书', قەلەم: '笔', ئۈستەل: '桌子', ماشىنا: '汽车' };
const ACTIONS = { ئالدى: '购买', ساتتى: '出售', كۆردى: '看见' };

/** Sentences whose verb moves from the end to the middle, some with a number. */
export const PAIRS = Object.entries(PEOPLE)
  .flatMap((person) => Object.entries(QUALITIES).map((quality) => [person, quality]))
  .flatMap((words) => Object.entries(THINGS).map((thing) => [...words, thing]))
  .flatMap((words) => Object.entries(ACTIONS).map((action) => [...words, action]))
  .map(([person, quality, thing, action], i) => {
    const number = i % 7 < 2 ? `${i}` : '';
    return [
      `${person[0]} ${number && `${number} `}${quality[0]} ${thing[0]} ${action[0]}${i % 5 < 2 ? '.' : ''}`,
      `${person[1]}${action[1]}${number}${quality[1]}${thing[1]}${i % 5 < 2 ? '。' : ''}`,
    ];
  });

export const WORDS = [PEOPLE, QUALITIES, THINGS, ACTIONS].flatMap(Object.entries);

const part = (i) => i % 11;
export const TOY = {
  from: 'ug',
  to: 'zh',
  train: [...PAIRS.filter((_, i) => part(i) > 1), ...WORDS],
  dev: PAIRS.filter((_, i) => part(i) === 0),
  iterations: 1,
};
export const HELD_OUT = PAIRS.filter((_, i) => part(i) === 1);

/** Makes paths in a folder that is removed after the file's tests. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'smt-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (...names) => join(folder, ...names);
}

export const textFile = (name, text) => ({ name, lines: [text.split('\n')] });
