import { shapeOf } from '#shared/contracts/schema/input.ts';
import { shownOfGroup } from '#shared/profile/audience.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { DETAILS_GROUPS, valueIn } from '#shared/profile/fields.ts';
import { detailsForMembers } from './contact-finder.ts';
import type { MemberFields } from './model.ts';

export const CARD_FIELDS = shapeOf(DETAILS_GROUPS, (group) => shownOfGroup('card', group));

/** As much of a member's details as a card shows. Lists read this, which is a tenth of the whole. */
export function cardDetailsOf(member: MemberFields): PartialDetails {
  const details = detailsForMembers(member);
  const groups = DETAILS_GROUPS.filter((group) => details[group] && CARD_FIELDS[group].length > 0);
  return shapeOf(groups, (group) =>
    shapeOf(CARD_FIELDS[group], (name) => valueIn(details, name)),
  ) as PartialDetails;
}
