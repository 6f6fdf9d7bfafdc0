import { withCopies } from '../align/align';
import { type Corpus, link, sourceOf, targetOf } from '../align/corpus';
import { splitAtSpaces } from '../text/tokens';
import { type Rows, RowsBuilder, rowAt, rowCount } from '../util/rows';
import { eachLine, quote, type TextFile } from './moses';

/** A line such as `0-0 1-2` for each pair: source position, then target position. */
export function* formatPharaoh(links: Rows): Generator<string> {
  for (let s = 0; s < rowCount(links); s++)
    yield Array.from(rowAt(links, s), (each) => `${sourceOf(each)}-${targetOf(each)}`).join(' ');
}

/** The links of each pair of a corpus. Those of a pair that was left out are dropped. */
export async function readPharaoh(file: TextFile, { source, target, copies }: Corpus): Promise<Rows> {
  const rows = new RowsBuilder();
  const pairs = rowCount(source);
  let s = 0;
  await eachLine(file, (line) => {
    const points = splitAtSpaces(line);
    if (s === pairs) {
      if (points.length > 0) throw new Error(`the corpus has only ${pairs} pairs`);
      return;
    }
    const [sourceLength, targetLength] = [rowAt(source, s).length, rowAt(target, s).length];
    const links = (sourceLength > 0 ? points : []).map((point) => {
      if (!/^\d+-\d+$/.test(point)) throw new Error(`${quote(point)} is not a link such as 0-1`);
      const [i, j] = point.split('-').map(Number) as [number, number];
      if (i >= sourceLength || j >= targetLength) {
        throw new Error(
          `the link ${point} is outside a pair of ${sourceLength} and ${targetLength} tokens; was the corpus segmented alike?`,
        );
      }
      return link(i, j);
    });
    rows.add(withCopies([...new Set(links)], rowAt(copies, s++)));
  });
  if (s < pairs) throw new SyntaxError(`${file.name} has ${s} lines, but the corpus has ${pairs} pairs`);
  return rows.finish();
}
