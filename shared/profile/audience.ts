import type { PartialDetails } from './completeness.ts';
import { VIEWS, type View } from './entry.ts';
import {
  FIELD,
  namesWith,
  valueIn,
  type DetailField,
  type DetailsGroup,
  type FieldOf,
  type FieldWith,
} from './fields.ts';

type ShownField = FieldWith<{ shown: View }>;

/** What other members see in this place. A field whose entry names no place is never shown. */
const shownIn = (view: View): ShownField[] =>
  VIEWS.slice(0, VIEWS.indexOf(view) + 1).flatMap((each) => namesWith('shown', each));

export const shownOfGroup = <Group extends DetailsGroup>(view: View, group: Group) =>
  shownIn(view).filter((name) => FIELD[name].group === group) as (ShownField & FieldOf<Group>)[];

export const CONTACT_FIELDS = namesWith('shown', 'contact');

/** A member who keeps out of horoscope matching shows none of it, whatever is stored. */
export function shownValue(details: PartialDetails, name: DetailField) {
  const hidden = FIELD[name].horoscope && details.basicDetails?.gunaMilan === 'no';
  return hidden ? null : (valueIn(details, name) ?? null);
}
