import type { Patch } from '../masking/patch.ts';

export type Rect = Omit<Patch, 'angle'>;

/** Words that stand together on a line, placed on the upright page. */
export interface Cell extends Rect {
  text: string;
  /** Set when it was read from a picture. */
  doubtful?: string[];
  /** Where it is on the picture as that was sent. */
  patch: Patch;
}

export const tallnessOf = ({ top, bottom }: Rect) => bottom - top;
export const middleOf = ({ top, bottom }: Rect) => (top + bottom) / 2;

/** How much of the shorter one's height the two have in common. Below 0, they are that far apart. */
export const levelness = (one: Rect, other: Rect) =>
  (Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top)) /
  Math.min(tallnessOf(one), tallnessOf(other));

export const around = (rects: readonly Rect[]): Rect => ({
  left: Math.min(...rects.map(({ left }) => left)),
  right: Math.max(...rects.map(({ right }) => right)),
  top: Math.min(...rects.map(({ top }) => top)),
  bottom: Math.max(...rects.map(({ bottom }) => bottom)),
});

export const median = (values: readonly number[]) =>
  values.toSorted((one, other) => one - other)[values.length >> 1] ?? 0;
