import { isAbroad } from '#shared/domain/places/countries.ts';
import type { Details } from './details.ts';
import { ANSWER_GROUPS, FIELDS, valueIn, type AnswerGroup } from './fields.ts';

/** Details as they are stored: any answer may be missing. `Details` has whole groups only. */
export type PartialDetails = { [Group in AnswerGroup]?: Partial<Details[Group]> };

// Stored groups are judged as they are read, so a new field must be optional, or come with a
// migration that answers it. Otherwise every saved group would stop being whole.
const NEEDED = FIELDS.filter(({ required, optOut }) => required || optOut);

/** The fields that still need an answer. `null` is one only where the member may opt out. */
export const gapsIn = (details: PartialDetails) =>
  NEEDED.filter(({ name, optOut, abroad }) => {
    if (abroad && isAbroad(details.addressDetails)) return false;
    const value = valueIn(details, name);
    return value === undefined || (value === null && !optOut);
  });

function groupsOf(details: PartialDetails, kind: 'whole' | 'partial'): PartialDetails {
  const gaps = gapsIn(details);
  const kindOf = (name: AnswerGroup) =>
    gaps.some(({ group }) => group === name) ? 'partial' : 'whole';
  const names = ANSWER_GROUPS.filter((name) => details[name] && kindOf(name) === kind);
  return Object.fromEntries(names.map((name) => [name, details[name]]));
}

/** The groups with no gap. Only these count as saved in a member's own forms. */
export const wholeGroups = (details: PartialDetails) => groupsOf(details, 'whole') as Details;

export const partialGroups = (details: PartialDetails) => groupsOf(details, 'partial');

/** Enough for a member's own profile to be reviewed and listed. */
export const hasEnoughDetails = (details: PartialDetails) => gapsIn(details).length === 0;
