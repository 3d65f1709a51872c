import { readdirSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import type { Language } from '#shared/domain/languages.ts';

export type Texts = (key: string, values?: Record<string, unknown>) => string;

/** The product's own texts, by keys such as `portal-search:title`. An unknown key throws. */
export function textsIn(language: Language): Texts {
  const folder = new URL(`../../shared/i18n/${language}/`, import.meta.url);
  const namespaces = readdirSync(folder).map((file) => [
    file.replace('.json', ''),
    JSON.parse(readFileSync(new URL(file, folder), 'utf8')),
  ]);
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    resources: { [language]: Object.fromEntries(namespaces) },
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  return (key, values) => {
    if (!i18n.exists(key)) throw new Error(`There is no text ${key} in ${language}.`);
    return i18n.t(key, values);
  };
}
