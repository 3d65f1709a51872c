import { shapeOf } from '#shared/contracts/schema/input.ts';
import { toEdgeOfInch } from '#shared/domain/input/height.ts';
import type { Range } from '#shared/domain/input/range.ts';
import { memoize } from '#shared/domain/memoize.ts';
import {
  mustsIn,
  RANKED_PREFERENCES,
  type RankedPreference,
} from '#shared/domain/preferences/fields.ts';
import { isRangePreference, type RangePreference } from '#shared/domain/preferences/ranges.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { TABLE } from '#shared/profile/table.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import { oncePer } from '#api/platform/once-per.ts';
import { readPreferences } from '#api/domain/preferences/read.ts';
import { fieldKeysAsked } from './search-index/field-keys.ts';
import { joinKeys, keysOf } from './search-index/text-column.ts';

// A wish is a preference as the index holds it: one short text, which members who want the same
// thing share. It is a mark for "must" or "may", and then the keys or the two ends of a range.

const [MUST, MAY] = ['!', '?'];

export type ListPreference = Exclude<RankedPreference, RangePreference>;

/** The field that a preference asks about. */
export const subjectOfWish = (preference: ListPreference) =>
  TABLE.partnerpreferences[preference].wants;

const AT_MOST = { occasionally: ['no'], yes: ['no', 'occasionally'] };

/** Whoever accepts one of these answers accepts the others too. */
const ALSO_ACCEPTED: Partial<Record<ListPreference, Partial<Record<string, string[]>>>> = {
  PPDiet: { vegetarian: ['vegan', 'jain'] },
  PPChildren: { yes: ['livingWithMe', 'livingApart'] },
  PPSmoking: AT_MOST,
  PPDrinking: AT_MOST,
};

function keysWanted(preference: ListPreference, values: string[]): string[] {
  const others = values.flatMap((value) => ALSO_ACCEPTED[preference]?.[value] ?? []);
  return [...new Set(fieldKeysAsked(subjectOfWish(preference), [...values, ...others]))].sort();
}

function endsWanted(preference: RangePreference, { min, max }: Range): string[] {
  const ends =
    preference === 'PPHeight'
      ? [min && toEdgeOfInch(min, -1), max && toEdgeOfInch(max, 1)]
      : [min, max];
  return ends.map((end) => String(end ?? ''));
}

/** The readers give the same object for the same text, so most members' wishes are found here. */
const WANTED = shapeOf(RANKED_PREFERENCES, (preference) =>
  oncePer((wanted: Range | string[]) =>
    joinKeys(
      isRangePreference(preference)
        ? endsWanted(preference, wanted as Range)
        : keysWanted(preference, wanted as string[]),
    ),
  ),
);

/** Each preference that counts, as a wish. Every column of the index asks, so it is read once. */
export const wishesOf = oncePer((details: PartialDetails) => {
  const { preferences, musts } = readPreferences(details);
  const wishes: Partial<Record<RankedPreference, string>> = {};
  for (const preference of RANKED_PREFERENCES) {
    const wanted = preferences[preference];
    if (wanted)
      wishes[preference] = (musts.includes(preference) ? MUST : MAY) + WANTED[preference](wanted);
  }
  return wishes;
});

export const isMust = (wish: string) => wish.startsWith(MUST);
export const keysInWish = memoize((wish): readonly string[] => keysOf(wish.slice(1)));

export const rangeInWish = memoize((wish): Required<Range> => {
  const [min, max] = keysInWish(wish);
  return { min: Number(min), max: max ? Number(max) : Infinity };
});

/** A must that cannot be read would remove no one, while its member believed that it did. */
export function checkMusts(details: PartialDetails): void {
  const { unread } = readPreferences(details);
  const must = mustsIn(details.partnerpreferences?.PPMusts).find((each) => unread.includes(each));
  if (!must) return;
  throw invalidField('partnerpreferences.PPMusts', (t) =>
    t('api-errors:mustUnread', { preference: t(`fields:${must}`) }),
  );
}
