import type { Page } from '../pixels.ts';
import { blackOut } from './black-out.ts';
import { findPrint, LARGEST_PRINT, MOST_BLOTS } from './find-print.ts';
import { toGrey } from './grey.ts';
import { findNumbers } from './numbers.ts';
import { centreOf, contains, grown, heightOf, type Patch } from './patch.ts';
import { isBelievable, type Sighting } from './read-row.ts';
import { readRows } from './read-rows.ts';
import { findRows } from './rows.ts';

/** Fewer than a number has, even when its digits have run together. */
const LEAST_BLOTS = 3;

export interface Findings {
  /** Numbers that passed the check digit, blacked out but for their last four. */
  valid: number;
  /** The same for Virtual IDs. Finding one does not show that the number was found. */
  virtualIds: number;
  /** What looked like a number and failed the check, blacked out whole. */
  doubtful: number;
  /** Numbers that were printed as `XXXX XXXX 1234`. */
  alreadyMasked: number;
  /** QR codes blacked out, decoded or not. */
  codes: number;
  /** False for a picture with nothing on it that could be print. */
  hasPrint: boolean;
  /** There was more print than could be read. */
  isUnfinished: boolean;
}

export interface PageReading {
  findings: Findings;
  codeTexts: string[];
  /** False if all that was taken for a number could be a pattern. */
  hasBelievableNumber: boolean;
}

/** A PDF's own text is exact about digits but not about their places, so whole pieces are covered. */
function sightingsInText({ text = [] }: Page, seen: Sighting[]): Sighting[] {
  return text.flatMap(({ patch, words }) =>
    findNumbers(words).flatMap(({ kind, digits, ...guess }) => {
      const pieces = words.filter((word) => word.right > guess.left && word.left < guess.right);
      const [left, right] = [pieces[0]?.left ?? guess.left, pieces.at(-1)?.right ?? guess.right];
      const whole = grown({ ...patch, left, right }, 0.4 * heightOf(patch), 0.15 * heightOf(patch));
      const isSeen = seen.some(
        (other) => other.digits === digits && contains(whole, centreOf(other.whole)),
      );
      const cover = kind === 'masked' ? undefined : whole;
      return isSeen ? [] : { kind, digits, confidence: 100, whole, cover };
    }),
  );
}

/**
 * Blacks out the page's codes and numbers, in place. `onProgress` is told the share that is
 * done. Print inside the `plain` patches is known to hold no number, and is not read.
 */
export async function maskPage(
  page: Page,
  onProgress: (share: number) => void,
  plain: Patch[] = [],
): Promise<PageReading> {
  const grey = await toGrey(page);
  const { smooth, views } = await findPrint(grey);
  const hasPrint = views.some(({ blots }) => blots.length >= LEAST_BLOTS);
  onProgress(0.1);

  const codes = hasPrint ? await (await import('./codes.ts')).findCodes(grey, views) : [];
  onProgress(0.25);

  const known = [...codes.map(({ cover }) => cover), ...plain];
  const print = views.map(({ blots }) =>
    blots.filter(
      ({ size, outline: [point] }) =>
        size <= LARGEST_PRINT && !known.some((patch) => point && contains(patch, point)),
    ),
  );
  const rows = findRows(print.filter((blots) => blots.length <= MOST_BLOTS));
  const { sightings, isUnfinished } = await readRows(smooth, rows, (share) =>
    onProgress(0.3 + 0.7 * share),
  );
  sightings.push(...sightingsInText(page, sightings));

  for (const { cover } of [...codes, ...sightings]) if (cover) blackOut(page, cover);
  const count = (kind: Sighting['kind']) => sightings.filter((each) => each.kind === kind).length;
  const virtualIds = sightings.filter(({ kind, digits }) => kind === 'valid' && digits.length > 12);
  return {
    findings: {
      valid: count('valid') - virtualIds.length,
      virtualIds: virtualIds.length,
      doubtful: count('doubtful'),
      alreadyMasked: count('masked'),
      codes: codes.length,
      hasPrint,
      isUnfinished: isUnfinished || print.some((blots) => blots.length > MOST_BLOTS),
    },
    codeTexts: codes.flatMap(({ text }) => text ?? []),
    hasBelievableNumber: sightings.some(isBelievable),
  };
}
