import type { Language } from '#shared/domain/languages.ts';
import { escapeMarkup } from '#api/platform/escape-markup.ts';
import { textsIn } from '#api/platform/texts.ts';

export interface SentMail {
  to: string;
  subject: string;
  text: string;
}

const STYLE = `
  body { margin: 0 auto; max-width: 44rem; padding: 1rem; background: #fbf6ec; color: #2b1a1c;
    font: 1rem/1.5 system-ui, sans-serif; }
  h1, a { color: #7a1230; }
  article { margin: 1rem 0; padding: 1rem; background: #fff; border: 1px solid #e6d9c3;
    border-radius: 0.5rem; overflow-wrap: anywhere; }
  h2 { margin: 0; font-size: 1.1rem; }
  article p { margin: 0.5rem 0 0; white-space: pre-wrap; }`;

const withLinks = (text: string) =>
  escapeMarkup(text).replaceAll(/^https?:\/\/\S+$/gm, '<a href="$&">$&</a>');

export const demoPage = (language: Language, title: string, markup: string) =>
  `<!doctype html><html lang="${language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>${title}</title><style>${STYLE}</style>
<main><h1>${title}</h1>${markup}</main></html>`;

export function mailboxPage(mails: SentMail[], language: Language): string {
  const t = textsIn(language);
  const articles = mails.map(
    ({ to, subject, text }) =>
      `<article><h2>${escapeMarkup(subject)}</h2><b>${escapeMarkup(to)}</b><p>${withLinks(text)}</p></article>`,
  );
  return demoPage(
    language,
    t('api-mail:mailbox.title'),
    `<p>${t('api-mail:mailbox.lead')}</p>
${articles.join('\n') || `<article>${t('api-mail:mailbox.empty')}</article>`}`,
  );
}
