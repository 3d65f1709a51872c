import { useTranslation } from 'react-i18next';
import { CHILDREN } from '#shared/domain/choices.ts';
import { formatIncomeShort } from '#shared/domain/format.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { isEducationGroup } from '#shared/domain/preferences/education.ts';
import { isRankedPreference } from '#shared/domain/preferences/fields.ts';
import { listItems } from '#shared/domain/preferences/lists.ts';
import {
  isRangePreference,
  readRange,
  writeRange,
  type RangePreference,
} from '#shared/domain/preferences/ranges.ts';
import { FIELD, subjectOf, type DetailField } from '#shared/profile/fields.ts';
import { currentLanguage } from '../texts.ts';
import { useChoices } from './use-choices.ts';
import { usePreferenceLabel } from './use-preference-label.ts';

/** What the form wrote is put in the reader's language. What a person wrote stays as it is. */
export function usePreferenceText() {
  const { t } = useTranslation('profile');
  const { labelOf } = useChoices();
  const preferenceLabel = usePreferenceLabel();

  function figureLabel(field: RangePreference, figure: number): string {
    if (field === 'PPAge') return t('years', { years: figure });
    return field === 'PPHeight'
      ? formatHeight(figure)
      : formatIncomeShort(figure, currentLanguage());
  }

  function rangeLabel(field: RangePreference, text: string): string {
    const range = readRange(field, text);
    if (!range || writeRange(field, range) !== text) return text;
    const [from, to] = [range.min, range.max].map((end) =>
      end === undefined ? '' : figureLabel(field, end),
    );
    if (!to) return t('range.atLeast', { from });
    if (!from) return t('range.atMost', { to });
    return from === to ? to : `${field === 'PPAge' ? range.min : from} – ${to}`;
  }

  function itemLabel(field: DetailField, item: string): string {
    if (item === 'Any') return t('any');
    if (field === 'PPEducation' && isEducationGroup(item)) return t(`educationGroup.${item}`);
    if (field === 'PPMusts' && isRankedPreference(item)) return preferenceLabel(item);
    // The profile's own labels speak in the first person: "living with me".
    const children = field === 'PPChildren' && CHILDREN.find((choice) => choice === item);
    if (children) return t(`childrenWanted.${children}`);
    return labelOf(subjectOf(FIELD[field]).name, item);
  }

  function preferenceText(field: DetailField, text: string): string {
    if (text === 'Any') return t('any');
    if (isRangePreference(field)) return rangeLabel(field, text);
    const subject = subjectOf(FIELD[field]);
    if (!subject.choices) return labelOf(subject.name, text);
    return listItems(text)
      .map((item) => itemLabel(field, item))
      .join(', ');
  }

  return { figureLabel, itemLabel, preferenceText };
}
