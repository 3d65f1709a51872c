import { useTranslation } from 'react-i18next';
import type { BiodataSheet } from '#shared/contracts/records/biodata.ts';
import { BIODATA_SECTIONS, type BiodataLine } from '#shared/profile/biodata.ts';
import { choiceLabel } from '#shared/profile/choice-label.ts';
import { formatLongDate, formatTime } from '#shared/domain/format.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { feetInches } from '#shared/domain/input/height.ts';
import type { Language } from '#shared/domain/languages.ts';
import { placeIn } from '#shared/domain/places/gazetteer.ts';
import { formatIncome } from '#shared/domain/income.ts';
import { countryLabel } from '#shared/domain/places/countries.ts';
import { formatTimeZone } from '#shared/domain/time-zones.ts';
import type { BiodataSection } from '#shared/profile/entry.ts';
import { FIELD, isField } from '#shared/profile/fields.ts';
import { isPlaceField } from '#shared/profile/places.ts';
import { useFieldLabels } from '../profile/use-field-labels.ts';
import { addedCasteLabel } from '#shared/profile/added-castes.ts';
import { answerLabel, ownFieldOf } from '#shared/profile/own-fields.ts';
import { useAdditions } from '../profile/use-additions.ts';
import { sectLabel } from '#shared/profile/sect.ts';

export interface Section {
  title: string;
  rows: { line: BiodataLine | 'office'; label: string; value: string }[];
}

/** A biodata's words in its own language, which need not be the portal's. */
export function useSheetTexts(language: Language) {
  const { t } = useTranslation(['biodata-sheet', 'fields', 'choices'], {
    lng: language,
  });
  const labelOf = useFieldLabels('biodata', language);
  const { fields, castes } = useAdditions();

  function format(line: BiodataLine, value: string): string {
    const own = ownFieldOf(fields, line);
    if (own) return answerLabel(own, value, language);
    const kind = isField(line) ? FIELD[line].kind : undefined;
    if (line === 'residence' || isPlaceField(line)) {
      const parts = value
        .split(', ')
        .map((part) => placeIn(language, countryLabel(part, language)));
      // A town and its district may turn out to be one name.
      return [...new Set(parts)].join(', ');
    }
    // If the date has to break, it does so after the weekday.
    if (kind === 'date')
      return formatLongDate(value, language).replace(/ 0?(\d+) (\S+) /, ' $1\u00a0$2\u00a0');
    if (kind === 'time') return formatTime(value, language);
    if (kind === 'timeZone') return formatTimeZone(value, language);
    if (kind === 'income') return formatIncome(value, language);
    if (line.startsWith('numOf') && value === '0') return t('noSiblings');
    if (kind === 'weight') return t('kilograms', { weight: value });
    if (kind === 'height') {
      const [feet, inches] = feetInches(Number(value)).split('.');
      return inches === '0' ? t('wholeFeet', { feet }) : t('feetAndInches', { feet, inches });
    }
    if (kind === 'mobile' || line === 'mobileNumber') return formatMobile(value);
    if (!isField(line)) return value;
    return addedCasteLabel(castes, line, value, language) ?? choiceLabel(t, line, value);
  }

  const rowsOf = ({ facts }: BiodataSheet, lines: readonly BiodataLine[]): Section['rows'] =>
    lines.flatMap((line) => {
      const value = facts[line];
      const label = line === 'sect' ? sectLabel(t, facts.religion) : labelOf(line);
      return value && label ? [{ line, label, value: format(line, value) }] : [];
    });

  function sectionOf(sheet: BiodataSheet, name: BiodataSection): Section {
    const rows = rowsOf(sheet, BIODATA_SECTIONS[name]);
    if (name === 'contact' && sheet.officePhone)
      rows.push({ line: 'office', label: t('office'), value: sheet.officePhone });
    const onlyBirth =
      name === 'horoscope' && rows.every(({ line }) => isField(line) && !FIELD[line].askedIf);
    return { title: t(`section.${onlyBirth ? 'birth' : name}`), rows };
  }

  function invocationOf({ invocation, ownInvocation }: BiodataSheet) {
    if (invocation === 'none') return null;
    return invocation === 'own' ? ownInvocation : t(`invocation.${invocation}`);
  }

  const footerOf = ({ profileNumber: number }: BiodataSheet, site: string) =>
    t('footer', { site, number });

  return { title: t('title'), photoLabel: t('photo'), rowsOf, sectionOf, invocationOf, footerOf };
}
