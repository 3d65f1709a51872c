import type labels from '#shared/i18n/en/fields.json';
import { countryCode, isAbroad } from '#shared/domain/places/countries.ts';

/** What has a label in the `fields` texts. Asking for a field that has none is a type error. */
export type Labelled = keyof typeof labels;

/** `column` is for staff lists and exports, and `short` for filters and other narrow places. */
export type LabelUse = 'column' | 'biodata' | 'short';

export type Translate = (keys: string[], options: { defaultValue: string }) => string;

/** The wording for this use, such as `income_column`, or else the short one, or else the label. */
export function fieldLabel(t: Translate, name: Labelled, use: LabelUse): string {
  const keys = [`fields:${name}_${use}`, `fields:${name}_short`, `fields:${name}`];
  return t(keys, { defaultValue: name });
}

/** A field's label. Abroad, a part of the address has that country's word, such as `pincode_US`. */
export function labelIn(t: Translate, name: Labelled, country?: string | null): string {
  const uses = isAbroad({ country }) ? [countryCode(country ?? ''), 'abroad'] : [];
  const keys = [...uses.map((use) => `fields:${name}_${use}`), `fields:${name}`];
  return t(keys, { defaultValue: name });
}
