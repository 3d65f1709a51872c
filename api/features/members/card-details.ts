import { shapeOf } from '#shared/contracts/schema/input.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { DETAILS_GROUPS, valueIn } from '#shared/profile/fields.ts';
import { detailsForMembers } from './contact-finder.ts';
import type { MemberFields } from './model.ts';
import { SHOWN_FIELDS } from './present-details.ts';

function detailsShownIn(view: 'summary' | 'card', details: PartialDetails): PartialDetails {
  const fields = SHOWN_FIELDS[view];
  const groups = DETAILS_GROUPS.filter((group) => details[group] && fields[group].length > 0);
  return shapeOf(groups, (group) =>
    shapeOf(fields[group], (name) => valueIn(details, name)),
  ) as PartialDetails;
}

/** What a member who is not yet approved is shown of these details. */
export const summaryOf = (details: PartialDetails) => detailsShownIn('summary', details);

/** As much of a member's details as a card shows. Lists read this, which is a tenth of the whole. */
export const cardDetailsOf = (member: MemberFields) =>
  detailsShownIn('card', detailsForMembers(member));
