import { computed } from '@preact/signals';
import type { Settings } from './engine/worker';
import { remembered } from './storage';

const KINDS = ['name', 'organization', 'place', 'person'] as const;
const SOURCES = ['auto', 'zh', 'ug'] as const;

export const kind = remembered('kind', KINDS, 'name');
export const from = remembered('from', SOURCES, 'auto');
export const settings = computed((): Settings => ({ kind: kind.value, from: from.value }));
