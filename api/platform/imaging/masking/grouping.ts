import { heightOf, widthOf } from './patch.ts';
import type { Row } from './rows.ts';

/** Whether the row is three or four words of about four digits' width, whatever they say. */
export function isGroupedInFours({ patch, blots }: Row): boolean {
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
