export { cleanName } from './clean';
export { type FindOptions, findOrganizations } from './finder/find';
export type { Mention } from './finder/mention';
export { createGlossary } from './glossary';
export { terms } from './lexicon/shipped';
export type { Term } from './lexicon/terms';
export { keepsLiterals, replaceLiterals } from './literals';
export { type Glossary, MAX_NAME_LENGTH, type TranslateOptions, translateName } from './translate';
export type { Candidate, Language, Part, PartClass, TermClass } from './types';
