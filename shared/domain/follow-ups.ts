/** Why a family is to be rung. `call` is one that staff set themselves. */
export const FOLLOW_UP_REASONS = [
  'call',
  'interest',
  'accepted',
  'renewal',
  'stuck',
  'introduction',
  // News that no channel could bring them.
  'unseenInterest',
  'decision',
  'warning',
] as const;
export type FollowUpReason = (typeof FOLLOW_UP_REASONS)[number];

/** The call did not get through, whatever it was about. */
export const NOT_REACHED = ['noAnswer', 'wrongNumber'] as const;
/** A family's answer to an interest. */
const INTEREST_ANSWERS = ['accepted', 'declined'] as const;
export const CALL_OUTCOMES = ['spoke', ...NOT_REACHED, ...INTEREST_ANSWERS] as const;

export const isAnswer = (outcome: unknown) => INTEREST_ANSWERS.some((each) => each === outcome);

/** The lists of the Today page. `mine` also has the follow-ups that are no one's. */
export const TODAY_LISTS = ['mine', 'everyone', 'interests', 'renewals', 'stuck'] as const;
export type TodayList = (typeof TODAY_LISTS)[number];

export const TODAY_PAGE_SIZE = 10;
/** A list is counted and paged no further, so that a neglected one stays quick. */
export const MOST_LISTED_TODAY = 1000;
export const MOST_ASSIGNED = 500;

/** A renewal is listed for this long before the membership ends, and after. */
export const RENEWAL_DAYS = 30;
/** A member counts as stuck from this long after joining. */
export const STUCK_AFTER_DAYS = 2;
/** One who has never paid is given up after this long. */
export const UNPAID_STUCK_DAYS = 30;
