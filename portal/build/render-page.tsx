import i18next from 'i18next';
import { WifiOff } from 'lucide-react';
import { renderToStaticMarkup } from 'react-dom/server';
import { useTranslation } from 'react-i18next';
import { StaticRouter, type RouteObject } from 'react-router-dom';
import { App } from '#portal/app/app.tsx';
import { Layout } from '#portal/app/layout.tsx';
import { routes } from '#portal/app/routes.tsx';
import { Toran } from '#portal/common/toran.tsx';
import { Garlands } from '#portal/features/public/garlands.tsx';
import type { Language } from '#shared/domain/languages.ts';
import {
  hasLongWords,
  isPublicPage,
  OFFLINE_PAGE,
  type BuiltPage,
} from '#shared/pages/built-pages.ts';
import { PAGE_FACTS, placeholder, type PageFacts, type Wording } from '#shared/pages/page-facts.ts';
import buttonStyles from '#shared/ui/button.module.css';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { PageHead } from './page-head.tsx';
import { toHtml } from './to-html.ts';

const placeholders = Object.fromEntries(
  PAGE_FACTS.map((name) => [name, placeholder(name)]),
) as Omit<PageFacts, 'context'>;

function Waiting() {
  const { t } = useTranslation('portal-app');
  return (
    <>
      <noscript>
        <Notice tone="warning">{t('needsScripts')}</Notice>
      </noscript>
      <Spinner page />
    </>
  );
}

/** Has no scripts, which could not be fetched. */
function Offline() {
  const { t } = useTranslation(['portal-app', 'ui']);
  return (
    <main>
      <Toran />
      <EmptyState
        heading="h1"
        icon={<WifiOff />}
        title={t('offline.title')}
        action={
          // oxlint-disable-next-line jsx-a11y/anchor-is-valid -- with no script, this is the only reload
          <a href="" className={buttonStyles.button} data-variant="primary">
            {t('ui:retry')}
          </a>
        }
      >
        {t('offline.text')}
      </EmptyState>
    </main>
  );
}

function routesOf(page: BuiltPage): RouteObject[] {
  if (isPublicPage(page) && !hasLongWords(page)) return routes;
  if (page === OFFLINE_PAGE) return [{ path: '*', Component: Offline }];
  return [{ Component: Layout, children: [{ path: '*', Component: Waiting }] }];
}

export async function renderPage(page: BuiltPage, language: Language, wording: Wording) {
  const facts = { ...placeholders, ...wording };
  // Rendering the head also loads the texts that the built-in headline is among.
  const head = await toHtml(language, <PageHead page={page} facts={facts} />);
  const words = {
    headline: {
      text: placeholder('headline', i18next.t('portal-public:hero.title')),
      language: placeholder('headlineLanguage'),
    },
    hours: { text: placeholder('hours'), language: placeholder('hoursLanguage') },
  };
  const settings = { facts, words: { [language]: words }, year: placeholder('year') };
  return {
    head,
    body: await toHtml(
      language,
      <StaticRouter location={page}>
        <App routes={routesOf(page)} settings={settings} />
      </StaticRouter>,
    ),
  };
}

export const renderGarlands = () => renderToStaticMarkup(<Garlands />);

export { renderFirstView, renderWithWords } from './first-view.tsx';
