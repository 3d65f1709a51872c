import i18next from 'i18next';
import type { ReactNode } from 'react';
import { prerender } from 'react-dom/static';
import { startPortalTexts } from '#portal/app/texts.ts';
import type { Language } from '#shared/domain/languages.ts';

async function render(language: Language, node: ReactNode): Promise<string> {
  if (!i18next.isInitialized) await startPortalTexts(language);
  await i18next.changeLanguage(language);
  // Past this size React would stream a part, with an inline script that our policy forbids.
  const { prelude } = await prerender(node, { progressiveChunkSize: Infinity });
  return new Response(prelude).text();
}

let previous: Promise<unknown> = Promise.resolve();

/** One page at a time, because the language is the whole program's. */
export function toHtml(language: Language, node: ReactNode): Promise<string> {
  const html = previous.then(() => render(language, node));
  previous = html.catch(() => {});
  return html;
}
