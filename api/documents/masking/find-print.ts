import { findBlots, type Blot } from './blots.ts';
import { retouched, type Grey } from './grey.ts';
import { inkFinder, type Inking } from './ink.ts';
import { withoutRuledLines } from './ruled-lines.ts';

/** One level parts blurred digits from each other, the other keeps faint ones whole. */
const INKINGS: Inking[] = [{ level: 0.6 }, { level: 0.42 }, { level: 0.5, light: true }];
/** Generous, so that a faint line is found whole. */
const LINE_INKINGS: Inking[] = [{ level: 0.7 }, { level: 0.35, light: true }];

export const LARGEST_PRINT = 600;
/** Several times what a page of small print has. */
export const MOST_BLOTS = 12_000;

export interface Print {
  /** The picture to read from. */
  smooth: Grey;
  /** One for each inking. */
  views: { ink: Grey; blots: Blot[] }[];
}

export async function findPrint(grey: Grey): Promise<Print> {
  const ruled = await retouched(grey, (image) => image.blur({ sigma: 0.6, precision: 'float' }));
  const findRuledInk = inkFinder(ruled);
  const smooth = withoutRuledLines(ruled, LINE_INKINGS.map(findRuledInk));
  const findInk = smooth === ruled ? findRuledInk : inkFinder(smooth);
  return { smooth, views: INKINGS.map(findInk).map((ink) => ({ ink, blots: findBlots(ink) })) };
}
