/** Whether a code unit is an Arabic presentation form of one or two letters. */
export function isShaped(code: number): boolean {
  return (code >= 0xfb50 && code <= 0xfd3d) || (code >= 0xfe80 && code <= 0xfefc);
}

/** The plain letters of a presentation form. Unicode files the vowel ە under the consonant heh, so NFKC loses it. */
export function unshape(shape: string): string {
  if (shape === '\uFEE9' || shape === '\uFEEA') return 'ە';
  if (shape === '\uFEEB' || shape === '\uFEEC') return 'ھ';
  return shape.normalize('NFKC');
}
