import { choiceKey } from '#shared/domain/choices.ts';
import { countryLabel } from '#shared/domain/places/countries.ts';
import { FIELD, subjectOf, type DetailField } from './fields.ts';

/** The values of a field that have labels in the `choices` texts. A preference borrows its labels. */
export function labelledChoices(name: DetailField): readonly string[] {
  const { choices = [], unlabelled, wants } = FIELD[name];
  return unlabelled || wants ? [] : choices;
}

type Translate = (key: string, options: { defaultValue: string }) => string;

/** A listed value in the reader's language. A free entry stays as typed and never reaches i18next. */
export function choiceLabel(t: Translate, name: DetailField, value: string): string {
  if (FIELD[name].kind === 'country')
    return countryLabel(value, t('choices:country.locale', { defaultValue: 'en' }));
  if (FIELD[name].listOf) return choiceLabel(t, subjectOf(FIELD[name]).name, value);
  if (!labelledChoices(name).includes(value)) return value;
  return t(`choices:${choiceKey(name, value)}`, { defaultValue: value });
}
