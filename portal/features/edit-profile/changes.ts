import { cleanText } from '#shared/domain/input/clean.ts';
import { parseDate } from '#shared/domain/input/date.ts';
import { FIELDS } from '#shared/profile/fields.ts';
import {
  storedValue,
  type DetailsValues,
  type StoredDetails,
} from '#shared/ui/profile/form-values.ts';

/** Whether these changes touch what a reviewer checked against the document. */
export function changesIdentity(saved: StoredDetails, changes: DetailsValues): boolean {
  return FIELDS.some((field) => {
    const typed = changes[field.group]?.[field.name];
    if (field.review !== 'identity' || typed === undefined) return false;
    const before = storedValue(saved, field) ?? '';
    if (field.kind !== 'date') return cleanText(typed ?? '') !== before;
    const day = parseDate(typed ?? '');
    return day.ok && day.value !== before;
  });
}
