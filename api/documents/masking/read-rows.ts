import type { Grey } from './grey.ts';
import { centreOf, contains, grown, heightOf, pointIn, type Patch } from './patch.ts';
import { CONFIDENT, readRow, type Sighting } from './read-row.ts';
import type { Row } from './rows.ts';

/** No card comes near this. It bounds the work that a picture of gravel can cause. */
const MOST_READ = 150;

/** Another row, which cut the number short, may have left a doubt about it. */
function isExplainedBy({ whole: doubt }: Sighting, { kind, whole }: Sighting): boolean {
  const reach = grown(whole, heightOf(whole), 0);
  return kind !== 'doubtful' && [0, 1].every((end) => contains(reach, pointIn(doubt, end, 0.5)));
}

/** The numbers in the rows. Rows overlap, and print that one has made plain is not read again. */
export async function readRows(grey: Grey, rows: Row[], onProgress: (share: number) => void) {
  const all: Sighting[] = [];
  const plain: Patch[] = [];
  let upright: number | undefined;
  let read = 0;
  for (const [index, row] of rows.entries()) {
    const unread = row.blots.filter(
      (blot) => !plain.some((word) => contains(word, centreOf(blot))),
    );
    if (unread.length <= row.blots.length / 5) continue;
    if (++read > MOST_READ) break;

    const { line, sightings } = await readRow(grey, row, upright);
    all.push(...sightings);
    if (line.confidence >= CONFIDENT) upright = line.patch.angle;
    // Digits that made no number here may make one in a row that has all of them.
    const words = line.words.filter(
      ({ text, confidence }) => confidence >= CONFIDENT && /^\D{3,}$/.test(text),
    );
    plain.push(
      ...words.map(({ left, right }) => ({ ...line.patch, left, right })),
      ...sightings.filter(({ kind }) => kind !== 'doubtful').map(({ whole }) => whole),
    );
    onProgress((index + 1) / rows.length);
  }
  const isKept = (one: Sighting) =>
    one.kind !== 'doubtful' || !all.some((other) => isExplainedBy(one, other));
  return { sightings: all.filter(isKept), isUnfinished: read > MOST_READ };
}
