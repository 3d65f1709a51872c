import type { InferType } from 'yup';
import { bool, list, oneOf, record } from '../schema/output.ts';
import { memberLink } from './staff.ts';

/** Why a member is not given a photo that is theirs. */
export const PHOTO_OBSTACLES = ['already', 'ownAccount', 'full'] as const;

export const photoMatch = record({
  /** `figures`: the name is only the figures of the member's old number, so it may be another's. */
  outcome: oneOf(['ready', 'noMatch', 'several', 'figures', ...PHOTO_OBSTACLES] as const),
  /** Only the Photo column says so, and a file of that name in another folder would fit as well. */
  byNameAlone: bool,
  members: list(memberLink),
});
export type PhotoMatch = InferType<typeof photoMatch>;
