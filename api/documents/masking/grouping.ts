import { heightOf, widthOf, type Patch } from './patch.ts';

interface Marks {
  patch: Patch;
  blots: Patch[];
}

type Span = Pick<Patch, 'left' | 'right'>;

/** Measured from middle to middle: the gaps beside a narrow digit can be as wide as a space. */
function isThreeFours(twelve: Span[]): boolean {
  const middles = twelve.map(({ left, right }) => (left + right) / 2);
  const steps = middles.slice(1).map((middle, index) => middle - (middles[index] ?? 0));
  const spaces = steps.filter((_, index) => index % 4 === 3);
  const others = steps.filter((_, index) => index % 4 !== 3);
  const usual = others.reduce((sum, step) => sum + step, 0) / others.length;
  const leastSpace = Math.max(1.15 * usual, ...others);
  return (
    others.every((step) => Math.abs(step - usual) < 0.25 * usual) &&
    spaces.every((space) => space > leastSpace && space < 2.5 * usual)
  );
}

/** The marks that stand evenly in three or more groups of four, whatever their heights. */
export function partInFours<Mark extends Span>(marks: Mark[]): Mark[] {
  const fits = marks.slice(0, -11).map((_, start) => isThreeFours(marks.slice(start, start + 12)));
  return fits.includes(true) ? marks.slice(fits.indexOf(true), fits.lastIndexOf(true) + 12) : [];
}

/** Whether the row is such marks and no others. */
export const isAllInFours = ({ blots }: Marks) => partInFours(blots).length === blots.length;

/** Whether the row is three or four words of about four digits' width, whatever they say. */
export function isGroupedInFours({ patch, blots }: Marks): boolean {
  if (isAllInFours({ patch, blots })) return true;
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
export function holdsThreeFours({ patch, blots }: Marks): boolean {
  if (partInFours(blots).length > 0) return true;
  return blots.slice(0, -11).some((first, start) => {
    const marks = blots.slice(start, start + 12);
    const gaps = marks.slice(1).map(({ left }, index) => left - (marks[index]?.right ?? 0));
    const usualGap = gaps.toSorted((one, other) => one - other)[4] ?? 0;
    const part = { ...patch, left: first.left, right: marks.at(-1)?.right ?? 0 };
    const isSpaced = [3, 7].every((index) => (gaps[index] ?? 0) > 2 * usualGap);
    return isSpaced && isGroupedInFours({ patch: part, blots: marks });
  });
}
