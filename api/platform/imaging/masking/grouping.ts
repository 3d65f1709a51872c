import { heightOf, widthOf } from './patch.ts';
import type { Row } from './rows.ts';

/** Whether the row is three or four words of about four digits' width, whatever they say. */
export function isGroupedInFours({ patch, blots }: Pick<Row, 'patch' | 'blots'>): boolean {
  const gaps = blots.slice(1).map((blot, index) => ({
    from: blots[index]?.right ?? 0,
    width: blot.left - (blots[index]?.right ?? 0),
  }));
  const widest = gaps.toSorted((one, other) => other.width - one.width);
  const height = heightOf(patch);
  return [3, 4].some((groups) => {
    const spaces = widest.slice(0, groups - 1).sort((one, other) => one.from - other.from);
    const groupWidth = widthOf(patch) / groups;
    const isInPlace = ({ from, width }: (typeof gaps)[number], index: number) =>
      width > 0.25 * height &&
      Math.abs(from + width / 2 - patch.left - (index + 1) * groupWidth) < 0.45 * height;
    const isFourWide = groupWidth > 2.3 * height && groupWidth < 5 * height;
    return spaces.length === groups - 1 && isFourWide && spaces.every(isInPlace);
  });
}

/** Whether twelve marks in a row stand in three clear groups of four, whatever is beside them. */
export function holdsThreeFours({ patch, blots }: Row): boolean {
  return blots.slice(0, -11).some((first, start) => {
    const marks = blots.slice(start, start + 12);
    const gaps = marks.slice(1).map(({ left }, index) => left - (marks[index]?.right ?? 0));
    const usualGap = gaps.toSorted((one, other) => one - other)[4] ?? 0;
    const part = { ...patch, left: first.left, right: marks.at(-1)?.right ?? 0 };
    const isSpaced = [3, 7].every((index) => (gaps[index] ?? 0) > 2 * usualGap);
    return isSpaced && isGroupedInFours({ patch: part, blots: marks });
  });
}
