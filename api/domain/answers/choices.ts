import { bareLetters } from '#shared/domain/input/clean.ts';
import english from '#shared/i18n/en/choices.json' with { type: 'json' };
import hindi from '#shared/i18n/hi/choices.json' with { type: 'json' };
import marathi from '#shared/i18n/mr/choices.json' with { type: 'json' };
import { choiceLabel, labelledChoices } from '#shared/profile/choice-label.ts';
import { FIELD, type DetailField } from '#shared/profile/fields.ts';

type Labels = Record<string, Record<string, string> | undefined>;

const TRANSLATIONS = [english, hindi, marathi].map((labels: Labels) => (key: string) => {
  const [, list = '', name = ''] = key.split(/[:.]/);
  return labels[list]?.[name] ?? '';
});

function buildIndex(field: DetailField): Map<string, string> {
  return new Map(
    labelledChoices(field).flatMap((value) =>
      [
        value,
        ...TRANSLATIONS.map((t) => choiceLabel(t, field, value) || value),
        ...(FIELD[field].spellings?.[value]?.split(', ') ?? []),
      ].map((name) => [bareLetters(name), value]),
    ),
  );
}

const indexes: Partial<Record<DetailField, Map<string, string>>> = {};

/** A field's listed values, by the bare letters of every name for them. */
export const choicesByName = (field: DetailField): ReadonlyMap<string, string> =>
  (indexes[field] ??= buildIndex(field));

/** The listed value that a text names, in any of the three languages. */
export const choiceIn = (field: DetailField, text: string) =>
  choicesByName(field).get(bareLetters(text));
