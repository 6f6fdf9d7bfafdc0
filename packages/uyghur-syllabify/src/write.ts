import { A, ALPHABETS, G, GH, H, HAMZA, isVowel, N, NG, S, type Script, U, Y, Z } from './alphabet';
import { isDiphthong } from './read';

const spellings: Partial<Record<Script, string[]>> = {};

/** Spells a word's letters in lower case, with an apostrophe wherever it would otherwise be misread. */
export function write(letters: readonly number[], script: Script): string {
  spellings[script] ??= ['', ...ALPHABETS[script].split(' ')];
  const alphabet = spellings[script];
  return letters
    .map((letter, i) => {
      const spelling = alphabet[letter]!;
      if (script === 'arabic') return spelling;
      const previous = letters[i - 1] ?? 0;
      const next = letters[i + 1] ?? 0;
      if (letter === HAMZA) {
        if (!previous || !isVowel(next)) return '';
        if (script === 'latin' || !isVowel(previous)) return spelling;
        return isDiphthong(letters[i - 2] ?? 0, previous, next, letters[i + 2] ?? 0) ? spelling : '';
      }
      if (script === 'latin') return looksLikeDigraph(previous, letter) ? `'${spelling}` : spelling;
      if (letter === Y && (next === A || next === U)) return next === A ? 'я' : 'ю';
      return previous === Y && (letter === A || letter === U) ? '' : spelling;
    })
    .join('');
}

function looksLikeDigraph(first: number, second: number): boolean {
  if (first === N) return second === G || second === GH;
  return second === H && (first === S || first === Z || first === G || first === NG);
}
