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

export const CARD_COLUMNS = [
  'id',
  'publicId',
  'status',
  'lookingFor',
  'shownPhotos',
  'photoVisibility',
  'photosHiddenAt',
  'contactVisibility',
  'officeRunAt',
  'phones',
  'contactsAgreedAt',
  'verification',
  'emailConfirmedAt',
  'phoneConfirmedAt',
  'shownMobileNumber',
] as const;

/** As much of a member as it takes to show them to another. */
export type ShownMember = Pick<MemberFields, 'details' | (typeof CARD_COLUMNS)[number]>;

/** Lists read this, which is a fifth of the member's row. It has only a card's details. */
export const packCard = (member: MemberFields) =>
  JSON.stringify([
    ...CARD_COLUMNS.map((column) => member[column]),
    detailsShownIn('card', detailsForMembers(member)),
  ]);

export function unpackCard(packed: string): ShownMember {
  const values = JSON.parse(packed) as unknown[];
  const member: Record<string, unknown> = { details: values.at(-1) };
  CARD_COLUMNS.forEach((column, at) => (member[column] = values[at]));
  return member as ShownMember;
}
