import { createInstance, type TFunction } from 'i18next';
import { formatRupees } from '#shared/domain/format.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import en from '#shared/i18n/en/api-simulator.json' with { type: 'json' };
import hi from '#shared/i18n/hi/api-simulator.json' with { type: 'json' };
import mr from '#shared/i18n/mr/api-simulator.json' with { type: 'json' };
import { PAYMENT_FAULTS } from './faults.ts';
import type { Order } from './ledger.ts';

type Translate = TFunction<['api-simulator']>;

const texts = createInstance();
await texts.init({
  resources: {
    en: { 'api-simulator': en },
    hi: { 'api-simulator': hi },
    mr: { 'api-simulator': mr },
  },
});

// Cool greys, unlike the portal, so that the payer can tell that they have left the site.
const STYLE = `
* { box-sizing: border-box; margin: 0 }
body { min-height: 100vh; display: grid; place-content: center; grid-template-columns: minmax(0, 26rem);
  gap: .75rem; padding: 1rem; background: #eef2f5; color: #17242e; font: 1.0625rem/1.55 system-ui, sans-serif }
main { overflow: hidden; border-radius: 1rem; background: #fff; box-shadow: 0 .5rem 2rem #17242e1f }
header { padding: 1rem 1.5rem; border-bottom: 2px dashed #d9a520; background: #fff6d9; color: #5c4300 }
h1 { font-size: 1.25rem }
section, form { display: grid; gap: .75rem; margin: 1.5rem }
section { gap: 0; text-align: center }
strong { font-size: 2.5rem; line-height: 1.3 }
small { color: #51616d; font-size: .875rem; overflow-wrap: anywhere }
form p { text-align: center }
button { min-height: 3.25rem; padding: .5rem 1rem; border: 1px solid #8695a1; border-radius: .625rem;
  background: #fff; color: inherit; font: inherit; font-weight: 600; cursor: pointer }
button:hover { filter: brightness(.95) }
button[value=success] { border-color: #14693f; background: #14693f; color: #fff }
button[value=failure] { color: #a3231b }
label { display: grid; gap: .25rem; color: #51616d; font-size: .875rem }
select { width: 100%; min-height: 2.75rem; padding: 0 .5rem; border: 1px solid #8695a1; border-radius: .625rem;
  background: #fff; color: #17242e; font: inherit; font-size: 1rem }
:focus-visible { outline: 3px solid #1660c4; outline-offset: 2px }
nav { display: flex; justify-content: center }
a { padding: .625rem .875rem; color: #35495a }
a[aria-current] { font-weight: 700; text-decoration: none }`;

const button = (outcome: string, label: string) =>
  `<button name="outcome" value="${outcome}">${label}</button>`;

function troubleChoice(t: Translate): string {
  const options = PAYMENT_FAULTS.map(
    (fault) => `<option value="${fault}">${t(`api-simulator:trouble.${fault}`)}</option>`,
  );
  return `<label>${t('api-simulator:trouble.label')}<select name="fault">
    <option value="">${t('api-simulator:trouble.none')}</option>${options.join('')}</select></label>`;
}

function choices(t: Translate, { state }: Order): string {
  if (state === 'PENDING') {
    return `<p>${t('api-simulator:choose')}</p>
      ${button('success', t('api-simulator:outcome.success'))}
      ${button('failure', t('api-simulator:outcome.failure'))}
      ${button('pending', t('api-simulator:outcome.pending'))}
      ${troubleChoice(t)}`;
  }
  // An order that has ended ignores the outcome, so this button only leads back.
  return `<p>${t(`api-simulator:ended.${state}`)}</p>${button('pending', t('api-simulator:back'))}`;
}

function orderPanel(t: Translate, order: Order): string {
  return `<section>
      <p>${t('api-simulator:amount')}</p>
      <strong>${formatRupees(order.amount / 100)}</strong>
      <small>${t('api-simulator:order', { id: order.merchantOrderId })}</small>
    </section>
    <form method="post">${choices(t, order)}</form>`;
}

function languageLink(language: Language, current: Language): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language);
  const mark = language === current ? ' aria-current="true"' : '';
  return `<a href="?lang=${language}" lang="${language}"${mark}>${name}</a>`;
}

export function checkoutPage(language: Language, order: Order | undefined): string {
  const t: Translate = texts.getFixedT(language, ['api-simulator']);
  return `<!doctype html>
<html lang="${language}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${t('api-simulator:title')}</title>
  <link rel="icon" href="data:,">
  <style>${STYLE}</style>
</head>
<body>
  <main>
    <header><h1>${t('api-simulator:title')}</h1><p>${t('api-simulator:notice')}</p></header>
    ${order ? orderPanel(t, order) : `<section><p>${t('api-simulator:unknown')}</p></section>`}
  </main>
  <nav>${LANGUAGES.map((other) => languageLink(other, language)).join('')}</nav>
</body>
</html>`;
}
