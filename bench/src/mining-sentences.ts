// Ordinary sentences to put a name in. Model-labelled.
import { type Case, inflect } from '@ug/uyghur-syllabify';

const CHINESE = [
  '去年秋天，她从老家来到{}实习。',
  '{}的负责人表示，相关工作正在推进。',
  '双方约定下月访问{}并交流经验。',
  '根据{}公布的数据，全年总量略有增长。',
  '父亲退休前一直是{}的职工。',
  '会上，专家对{}提出了几点建议。',
  '3月5日，{}召开年度总结会议。',
  '有关材料已经送交{}。',
];

const UYGHUR: readonly (readonly [Case, string])[] = [
  ['nominative', 'ئۆتكەن ھەپتە {} يېڭى پىلاننى ماقۇللىدى.'],
  ['genitive', 'مەن {} دوكلاتىنى ئوقۇپ چىقتىم.'],
  ['accusative', 'مېھمانلار چۈشتىن كېيىن {} ئېكسكۇرسىيە قىلدى.'],
  ['dative', 'ئۇلار ماتېرىياللارنى {} تاپشۇردى.'],
  ['locative', 'گۈلنار {} ئون يىل خىزمەت قىلغان.'],
  ['ablative', '{} كەلگەن ۋەكىل سۆز قىلدى.'],
];

/** A sentence, and its name as it stands there. */
export interface Composed {
  text: string;
  span: string;
}

export const inChinese = (name: string): Composed[] =>
  CHINESE.map((frame) => ({ text: frame.replace('{}', name), span: name }));

export const inUyghur = (name: string): Composed[] =>
  UYGHUR.map(([wanted, frame]) => {
    const span = inflect(name, { case: wanted });
    return { text: frame.replace('{}', span), span };
  });
