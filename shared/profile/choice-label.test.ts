import { createInstance } from 'i18next';
import { describe, expect, test } from 'vitest';
import en from '#shared/i18n/en/choices.json' with { type: 'json' };
import hi from '#shared/i18n/hi/choices.json' with { type: 'json' };
import mr from '#shared/i18n/mr/choices.json' with { type: 'json' };
import { choiceLabel, labelledChoices } from './choice-label.ts';
import { FIELD } from './fields.ts';
import { choiceKey } from '#shared/domain/choices.ts';
import { EDUCATION_LEVELS } from '#shared/domain/education-levels.ts';
import { accept } from '#shared/domain/input/parsed.ts';
import { parseState, STATES } from '#shared/domain/states.ts';

describe.each(Object.entries({ en, hi, mr }))('in %s', async (lng, choices) => {
  const t = await createInstance().init({ lng, resources: { [lng]: { choices } } });

  test('the labels are exactly those of the listed values', () => {
    const keys = Object.keys(FIELD).flatMap((kind) =>
      labelledChoices(kind).map((value) => choiceKey(kind, value)),
    );
    const labelled = Object.entries(choices).flatMap(([kind, labels]) =>
      Object.keys(labels).map((name) => `${kind}.${name}`),
    );
    const levels = EDUCATION_LEVELS.map((level) => `educationLevel.${level}`);
    expect(labelled.sort()).toEqual([...keys, ...levels, 'country.locale'].sort());
  });

  test('a value with dots finds its label', () => {
    expect(choiceLabel(t, 'education', 'B.E.')).toBe(choices.education.BE);
  });

  test.each(['96 कुळी', 'constructor', '$t(gender.Male) {{x}}'])('%s stays as typed', (text) => {
    expect(choiceLabel(t, 'caste', text)).toBe(text);
  });

  test('each state is read back from its label', () => {
    const states = STATES.map((state) => parseState(choiceLabel(t, 'state', state)));
    expect(states).toEqual(STATES.map(accept));
  });
});
