import type { Piece } from '../types';

export function foreignPieces(_text: string, _start: number): Piece[] {
  return [];
}
