export { exactMatch, meanReciprocalRank } from './accuracy';
export { chrf } from './chrf';
export type { References, Score } from './references';
