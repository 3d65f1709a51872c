import type { Details, DetailsGroup } from '#shared/contracts/records/details.ts';
import { isPlaceholderAddress } from '#api/platform/mail/placeholder-address.ts';
import type { Scope } from '#api/platform/services.ts';
import { fullNameOf } from './details.ts';
import type { MemberFields } from './model.ts';

/** What a spreadsheet gave for groups that it did not fill. The forms start from it. */
export type PartialDetails = { [Group in DetailsGroup]?: Partial<Details[Group]> };

export interface Invitation {
  memberId: number;
  /** `phone` while no email can reach the member. */
  channel: 'email' | 'phone';
  /** Set while an email waits its turn. */
  dueAt: number | null;
  failures: number;
  mailedAt: number | null;
  /** When staff last made a code to pass on. */
  phonedAt: number | null;
}

/** A row for each imported member who has not yet consented. They are sent nothing else. */
export const invitations = ({ db }: Scope) => db<Invitation>('invitations');

/** Blank for an imported member who came without one. */
export const emailOf = ({ email }: Pick<MemberFields, 'email'>) =>
  isPlaceholderAddress(email) ? '' : email;

type Described = Pick<MemberFields, 'details' | 'importedDetails'>;

/** What staff know of a member: each group as it was saved, or else as it was imported. */
export const knownDetailsOf = ({ details, importedDetails }: Described): PartialDetails =>
  importedDetails ? { ...importedDetails, ...details } : details;

export const knownNameOf = (member: Described) => fullNameOf(knownDetailsOf(member));

/** A saved group replaces what was imported for it. */
export function stillUnsaved({ importedDetails }: MemberFields, saved: Details) {
  const left = Object.entries(importedDetails ?? {}).filter(
    ([group]) => !saved[group as DetailsGroup],
  );
  return left.length > 0 ? (Object.fromEntries(left) as PartialDetails) : null;
}
