import type { PartClass } from '../types';
import { countries } from './countries.built';
import type { Form, Piece } from './piece';
import { type Senses, sensesOf } from './senses';

/** All that the rules know of a piece. Pieces that are alike share one, so each rule is worked out once for them. */
export interface Kind extends Senses {
  /** From 0, in order of first use. */
  id: number;
  class: PartClass;
  form: Form;
  object: boolean;
  /** Its Chinese is one character. */
  short: boolean;
  /** An ordinal with 第. */
  prefixed: boolean;
  regiment: boolean;
  /** A people, or a level that is named after one. */
  people: boolean;
  autonomous: boolean;
  /** A committee that opens with 村. */
  village: boolean;
  /** A body through which a township governs. */
  governing: boolean;
  /** A feature of the land or a customs house, which belongs to the name before it: تۆمۈر چوڭ جىلغىسى. */
  ofPlace: boolean;
  verb: boolean;
  /** A subject that a possessive makes definite. */
  definite: boolean;
  /** A company's short name, whose Uyghur has the head that its Chinese lacks. */
  company: boolean;
  ministry: boolean;
  /** A country, or a word such as 共和国 that ends one's name. */
  country: boolean;
  /** A subject of ministries that the lexicon also has with 部, as a company's department: 发展部. */
  departmental: boolean;
  /** For the 委 of a level: whether its Uyghur names the Party. */
  committee: 'party' | 'plain' | undefined;
}

const VERBS = /^(?:管理|监督|监管|保护|检查|推广|治理|整治|登记|检验|监测|培训|规划)/;

const OF_PLACE = /^(?:山|大?峡谷|河谷|盆地|流域|千佛洞|石窟|遗址|古城|部落|海关)$/;

const STATEHOOD = /(?:共和国|王国|合众国|联邦)$/;

let countryNames: ReadonlySet<string> | undefined;

function isCountry({ zh, class: partClass }: Piece): boolean {
  countryNames ??= new Set(countries().split(' '));
  return (partClass === 'place' && countryNames.has(zh)) || STATEHOOD.test(zh);
}

const kinds = new Map<string, Kind>();

function describe(piece: Piece): Kind {
  const { zh, ug, class: partClass, form, object } = piece;
  const committee = partClass === 'party' || zh === '地委';
  const kind: Kind = {
    id: 0,
    class: partClass,
    form,
    object,
    short: zh.length === 1,
    prefixed: zh.startsWith('第'),
    regiment: zh === '团',
    people: zh.endsWith('族'),
    autonomous: /自治|民族乡/.test(zh),
    village: /^村(?:民|委员)/.test(zh),
    governing: partClass === 'party' || /政府|党委|人大|纪委|^委员会|代表大会/.test(zh),
    ofPlace: OF_PLACE.test(zh),
    verb: partClass === 'action' || VERBS.test(zh),
    definite: partClass === 'field' && (form === 'possessed' || / \S+(?:لىرى|سى)(?:نى)?$/.test(ug)),
    company: partClass === 'body' && ug.endsWith('شىركىتى') && !zh.endsWith('公司'),
    ministry: partClass === 'head' && ug.includes('مىنىستىرلىق'),
    country: isCountry(piece),
    departmental: zh === '发展' || zh === '技术',
    committee: committee ? (ug.includes('پارت') ? 'party' : 'plain') : undefined,
    ...sensesOf(piece),
  };
  return kinds.getOrInsertComputed(Object.values(kind).join(), () => ({ ...kind, id: kinds.size }));
}

/** A guessed word's characters mean nothing. */
const guesses: Partial<Record<PartClass, Kind>> = {};

export function kindOf(piece: Piece): Kind {
  if (piece.kind) return piece.kind;
  if (piece.class === 'sound' || piece.class === 'foreign') {
    guesses[piece.class] ??= describe(piece.with({ zh: '', ug: '' }));
    piece.kind = guesses[piece.class]!;
  } else piece.kind = describe(piece);
  return piece.kind;
}
