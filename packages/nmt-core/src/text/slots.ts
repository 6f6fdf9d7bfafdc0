// A slot stands in a model's input and output for text that is copied. Slots are Unicode noncharacters.

export const KINDS = ['placeholder', 'number', 'word'] as const;
export type Kind = (typeof KINDS)[number];

/** The most slots of one kind. */
export const SLOTS = 10;
export const SLOT = /([\uFDD0-\uFDED])/g;

/** What a model has learned to copy. */
export interface Copying {
  /** How many slots of each kind it knows. A kind without any is read as plain text. */
  slots: Record<Kind, number>;
  /** Numbers and Latin words that the corpus usually translates, which are read as plain text too. */
  translated: string[];
  /** The characters of the training sources. Any other is copied, as a placeholder. */
  alphabet: string;
}

export function slotAt(kind: Kind, index: number): string {
  return String.fromCharCode(0xfdd0 + SLOTS * KINDS.indexOf(kind) + index);
}

export function slotsOf({ slots }: Copying): string[] {
  return KINDS.flatMap((kind) => Array.from({ length: slots[kind] }, (_, index) => slotAt(kind, index)));
}
