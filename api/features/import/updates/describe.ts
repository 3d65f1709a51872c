import type { RowReport } from '#shared/contracts/records/import-report.ts';
import { MEANINGS, meaningLabelKey } from '#shared/contracts/records/import-report.ts';
import type { Language } from '#shared/domain/languages.ts';
import { nameIn } from '#shared/profile/named.ts';
import { ownFieldOf, type OwnField } from '#shared/profile/own-fields.ts';
import { textsIn } from '#api/platform/texts.ts';
import { shortened, shownValue } from '../reading/describe-column.ts';
import type { Difference } from './plan.ts';

/** The field, its old and new value, and what becomes of it, in the reader's language. */
export function describeDifference(
  { name, from, to, kept, overStaff }: Difference,
  ownFields: OwnField[],
  language: Language,
): RowReport['problems'][number] {
  const t = textsIn(language);
  const own = ownFieldOf(ownFields, name);
  const meaning = MEANINGS.find((each) => each === name) ?? 'mobileNumber';
  const shown = (value: Difference['from']) =>
    value === null || value === undefined
      ? '—'
      : shortened(shownValue({ meaning, own }, value, language));
  const how = overStaff ? 'overStaff' : from === undefined ? 'filled' : 'replaced';
  return {
    column: own ? nameIn(own, language) : t(meaningLabelKey(meaning)),
    given: `${shown(from)} → ${shown(to)}`,
    cause: kept ? t(`api-import:kept.${kept}`) : t(`api-import:updated.${how}`),
  };
}
