import { cleanText } from '#shared/domain/input/clean.ts';
import { parseDate } from '#shared/domain/input/date.ts';
import { FIELDS } from '#shared/profile/fields.ts';
import { storedValue, type DetailsValues } from '#shared/ui/profile/form-values.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';

/** Whether these changes touch what was checked against the document. Filling the office's gaps does not. */
export function changesIdentity(member: MemberInfo, changes: DetailsValues): boolean {
  const saved = { ...member.importedDetails, ...member.userDetails };
  return FIELDS.some((field) => {
    const typed = changes[field.group]?.[field.name];
    if (field.review !== 'identity' || typed === undefined) return false;
    const before = storedValue(saved, field) ?? '';
    if (before === '' && !member.userDetails?.personalDetails) return false;
    if (field.kind !== 'date') return cleanText(typed ?? '') !== before;
    const day = parseDate(typed ?? '');
    return day.ok && day.value !== before;
  });
}
