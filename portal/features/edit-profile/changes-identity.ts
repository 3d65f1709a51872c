import type { WholeDetails } from '#shared/contracts/records/details-view.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import { parseDate } from '#shared/domain/input/date.ts';
import type { DetailsValues } from '#shared/ui/profile/form-values.ts';

const COMPARED_AS_TEXT = ['firstName', 'middleName', 'lastName', 'gender'] as const;

/** Whether saving these values would change what a reviewer checked against the document. */
export function changesIdentity(
  saved: WholeDetails['personalDetails'],
  typed: DetailsValues['personalDetails'],
): boolean {
  const born = parseDate(typed?.dateOfBirth ?? '');
  return (
    (born.ok && born.value !== saved?.dateOfBirth) ||
    COMPARED_AS_TEXT.some((field) => cleanText(typed?.[field] ?? '') !== (saved?.[field] ?? ''))
  );
}
