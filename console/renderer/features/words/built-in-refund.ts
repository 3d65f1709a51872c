import type { Language } from '#shared/domain/languages.ts';

type Policy = Record<'heading' | 'text', Record<string, string>>;

const policies = import.meta.glob<Policy>('../../../../shared/i18n/*/portal-legal.json', {
  import: 'refund',
});

/** The built-in refund policy as plain text, in the wording that holds whatever plans are sold. */
export async function builtInRefund(language: Language): Promise<string> {
  const [, load] = Object.entries(policies).find(([path]) => path.includes(`/${language}/`)) ?? [];
  if (!load) throw new Error(`There is no refund policy in ${language}.`);
  const { heading, text } = await load();
  return Object.entries(heading)
    .map(([clause, title]) => `${title}\n${text[`${clause}_plans`] ?? text[clause]}`)
    .join('\n\n');
}
