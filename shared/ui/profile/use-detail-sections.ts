import { useTranslation } from 'react-i18next';
import type { DetailsGroup } from '#shared/contracts/records/details.ts';
import { formatLongDate, formatMobile, formatRupees, formatTime } from '#shared/domain/format.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { districtLabel } from '#shared/domain/places/district-label.ts';
import { currentLanguage } from '../texts.ts';
import {
  CHOICE_KINDS,
  DETAILS_GROUPS,
  FIELD_ORDER,
  storedValue,
  type DetailField,
  type DetailPath,
  type StoredDetails,
} from './detail-fields.ts';
import { useChoices } from './use-choices.ts';
import { usePreferenceText } from './use-preference-text.ts';

export interface DetailRow {
  path: DetailPath;
  field: DetailField;
  label: string;
  value: string;
  /** False when the field was left empty, and `value` only says so. */
  given: boolean;
}

export interface DetailSection {
  group: DetailsGroup;
  title: string;
  rows: DetailRow[];
}

/** Whole or shown details, translated and formatted. What they do not carry gets no row. */
export function useDetailSections(details: StoredDetails | null | undefined): DetailSection[] {
  const { t } = useTranslation(['profile', 'fields', 'districts']);
  const { labelOf } = useChoices();
  const { preferenceText } = usePreferenceText();

  function format(field: DetailField, value: string | number): string {
    const text = String(value);
    const kind = CHOICE_KINDS[field];
    if (field.startsWith('PP')) return preferenceText(field, text);
    if (field === 'gunaMilan') return text === 'yes' ? t('gunaMilan.yes') : t('gunaMilan.no');
    if (kind) return labelOf(kind, text);
    if (field === 'district') return districtLabel(t, text);
    if (field === 'dateOfBirth') return formatLongDate(text, currentLanguage());
    if (field === 'timeOfBirth') return formatTime(text, currentLanguage());
    if (field === 'income') return formatRupees(Number(value));
    if (field === 'weight') return t('kilograms', { weight: value });
    if (field === 'height') return t('height', { feet: formatHeight(Number(value)), cm: value });
    return field.endsWith('MobileNumber') ? formatMobile(text) : text;
  }

  function rowOf(group: DetailsGroup, field: DetailField): DetailRow[] {
    const stored = storedValue(details ?? {}, group, field);
    if (stored === undefined) return [];
    const value = stored === null ? t('notGiven') : format(field, stored);
    const label = t(`fields:${field}`);
    return [{ path: `${group}.${field}`, field, label, value, given: stored !== null }];
  }

  return DETAILS_GROUPS.map((group) => ({
    group,
    title: t(`fields:${group}`),
    rows: FIELD_ORDER[group].flatMap((field) => rowOf(group, field)),
  })).filter(({ rows }) => rows.length > 0);
}
