import { readdirSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import type { Language } from '#shared/domain/languages.ts';

export type Texts = (key: string, values?: Record<string, unknown>) => string;

function catalogue(language: Language) {
  const folder = new URL(`../../../shared/i18n/${language}/`, import.meta.url);
  const namespaces = readdirSync(folder).map((file) => [
    file.replace('.json', ''),
    JSON.parse(readFileSync(new URL(file, folder), 'utf8')),
  ]);
  return Object.fromEntries(namespaces);
}

/** The product's own texts, by keys such as `portal-search:title`. An unknown key throws. */
export function textsIn(language: Language): Texts {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    resources: { [language]: catalogue(language) },
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  return (key, values) => {
    if (!i18n.exists(key, values)) throw new Error(`There is no text ${key} in ${language}.`);
    return i18n.t(key, values);
  };
}

function keysIn(texts: object, prefix = ''): string[] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [prefix + key] : keysIn(value, `${prefix}${key}.`),
  );
}

/** Keys that could not be taken for a word, should a page show one in place of its text. */
const TELLTALE_KEYS = Object.values<object>(catalogue('en'))
  .flatMap((texts) => keysIn(texts))
  .filter((key) => /\.|[a-z][A-Z]/.test(key));

export const untranslatedIn = (shown: string) =>
  ['{{', ...TELLTALE_KEYS].filter((key) => shown.includes(key));
