import type { Piece } from '../types';

export function foreignPieces(_word: string): Piece[] {
  return [];
}
