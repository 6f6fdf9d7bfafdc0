import { computed } from '@preact/signals';
import { remembered } from '../storage';
import { en } from './en';
import { ug } from './ug';
import { zh } from './zh';

export const LABELS = { ug, zh, en };
type Language = keyof typeof LABELS;
export const LANGUAGES = Object.keys(LABELS) as Language[];

const preferred = navigator.languages.map((tag) => LANGUAGES.find((each) => each === tag.split('-')[0])).find(Boolean);

export const language = remembered('language', LANGUAGES, preferred ?? 'en');
export const labels = computed(() => LABELS[language.value]);
