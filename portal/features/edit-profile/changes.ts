import type { WholeDetails } from '#shared/contracts/records/details-view.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import { parseDate } from '#shared/domain/input/date.ts';
import type { DetailsValues } from '#shared/ui/profile/form-values.ts';

const COMPARED_AS_TEXT = ['firstName', 'middleName', 'lastName', 'gender'] as const;

/** Whether these changes touch what a reviewer checked against the document. */
export function changesIdentity(saved: WholeDetails, changes: DetailsValues): boolean {
  const [before, typed] = [saved.personalDetails, changes.personalDetails ?? {}];
  const born = parseDate(typed.dateOfBirth ?? '');
  return (
    (born.ok && born.value !== before?.dateOfBirth) ||
    COMPARED_AS_TEXT.some(
      (field) => field in typed && cleanText(typed[field] ?? '') !== (before?.[field] ?? ''),
    )
  );
}
