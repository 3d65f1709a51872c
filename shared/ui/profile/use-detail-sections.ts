import { useTranslation } from 'react-i18next';
import { formatLongDate, formatTime } from '#shared/domain/format.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { formatIncome } from '#shared/domain/income.ts';
import { isAbroad } from '#shared/domain/places/countries.ts';
import { formatTimeZone } from '#shared/domain/time-zones.ts';
import { labelIn } from '#shared/profile/labels.ts';
import { answersIn, isAsked } from '#shared/profile/asked.ts';
import { ANSWER_GROUPS, fieldsOf, type AnswerGroup, type Field } from '#shared/profile/fields.ts';
import { nameIn } from '#shared/profile/named.ts';
import { answerLabel, type OwnField } from '#shared/profile/own-fields.ts';
import { sectLabel } from '#shared/profile/sect.ts';
import { currentLanguage } from '../texts.ts';
import { fieldPath, storedValue, type DetailPath, type StoredDetails } from './form-values.ts';
import { useAdditions } from './use-additions.ts';
import { useChoices } from './use-choices.ts';
import { usePreferenceText } from './use-preference-text.ts';

export interface DetailRow {
  path: DetailPath;
  /** Missing for one of the owners' fields. */
  field?: Field;
  label: string;
  value: string;
  /** False when the field was left empty, and `value` only says so. */
  given: boolean;
  /** False for an empty field that is optional, or that is not asked of this member. */
  hasLine: boolean;
}

export interface DetailSection {
  group: AnswerGroup;
  title: string;
  rows: DetailRow[];
}

/** Whole or shown details, translated and formatted. What they do not carry gets no row. */
export function useDetailSections(details: StoredDetails | null | undefined): DetailSection[] {
  const { t } = useTranslation(['profile', 'fields']);
  const { labelOf } = useChoices();
  const { fields: ownFields } = useAdditions();
  const { preferenceText } = usePreferenceText();
  const country = details?.addressDetails?.country?.toString();
  const answerTo = answersIn(details ?? {});

  function format({ name, group, kind }: Field, value: string | number): string {
    const text = String(value);
    if (group === 'partnerpreferences') return preferenceText(name, text);
    if (name === 'gunaMilan') return text === 'yes' ? t('gunaMilan.yes') : t('gunaMilan.no');
    if (kind === 'date') return formatLongDate(text, currentLanguage());
    if (kind === 'time') return formatTime(text, currentLanguage());
    if (kind === 'timeZone') return formatTimeZone(text, currentLanguage());
    if (kind === 'income') return formatIncome(value);
    if (kind === 'weight') return t('kilograms', { weight: value });
    if (kind === 'height') return t('height', { feet: formatHeight(Number(value)), cm: value });
    return kind === 'mobile' ? formatMobile(text) : labelOf(name, text);
  }

  function rowOf(field: Field): DetailRow[] {
    const stored = storedValue(details ?? {}, field);
    // Left empty, a country or a zone is India's, and a part of an address abroad was not asked.
    const needsNoAnswer =
      ['country', 'birthTimeZone'].includes(field.name) || (field.abroad && isAbroad({ country }));
    if (stored === undefined || (stored === null && needsNoAnswer)) return [];
    const value = stored === null ? t('notGiven') : format(field, stored);
    const { name, required, optOut, lineIfEmpty } = field;
    const label = name === 'sect' ? sectLabel(t, answerTo('religion')) : labelIn(t, name, country);
    const given = stored !== null;
    const expected = Boolean(required ?? optOut ?? lineIfEmpty) && isAsked(field, answerTo);
    return [{ path: fieldPath(field), field, label, value, given, hasLine: given || expected }];
  }

  function ownRowOf(field: OwnField): DetailRow[] {
    const answer = details?.ownFields?.[field.key];
    if (answer === undefined) return [];
    const label = nameIn(field, currentLanguage());
    const value = answer === null ? t('notGiven') : answerLabel(field, answer, currentLanguage());
    const given = answer !== null;
    return [{ path: `ownFields.${field.key}`, label, value, given, hasLine: given }];
  }

  return ANSWER_GROUPS.map((group) => ({
    group,
    title: t(`fields:${group}`),
    rows: group === 'ownFields' ? ownFields.flatMap(ownRowOf) : fieldsOf(group).flatMap(rowOf),
  })).filter(({ rows }) => rows.length > 0);
}

/**
 * Only the rows that have a line, and the sections that still have a row. No one chose the gaps in a
 * profile that the office runs, so it shows `answersOnly`.
 */
export const withLines = (sections: DetailSection[], answersOnly = false): DetailSection[] =>
  sections
    .map((section) => ({
      ...section,
      rows: section.rows.filter(({ given, hasLine }) => (answersOnly ? given : hasLine)),
    }))
    .filter(({ rows }) => rows.length > 0);
