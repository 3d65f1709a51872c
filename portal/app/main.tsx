import '#shared/ui/styles/base.css';
import './portal.css';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { preload } from 'swr';
import { SESSION_KEY } from '#portal/common/use-member.ts';
import { settingsOf } from '#portal/common/use-site.ts';
import type { Site } from '#shared/contracts/site.ts';
import { isLanguage } from '#shared/domain/languages.ts';
import { api } from '#shared/ui/api.ts';
import { prepareToasts } from '#shared/ui/toast.ts';
import { App } from './app.tsx';
import { EarlyAnswers, takeEarlyAnswers } from './early-answers.tsx';
import { prefetchPage } from './lazy-page.ts';
import { keepOfflineNotice } from './offline-support.ts';
import { routes } from './routes.tsx';
import { startPortalTexts } from './texts.ts';

async function start(root: HTMLElement) {
  // The server writes the settings and the language into the page. The dev server does not.
  const written = document.getElementById('site')?.textContent;
  const { lang } = document.documentElement;
  prefetchPage(routes, location.pathname);
  const texts = startPortalTexts(written && isLanguage(lang) ? lang : undefined);
  const answers = await takeEarlyAnswers();
  preload(SESSION_KEY, () => api.get('/user/session')).catch(() => {});
  const site = written ? (JSON.parse(written) as Site) : await api.get('/site');
  await texts;

  const app = (
    <BrowserRouter>
      <EarlyAnswers answers={answers}>
        <App routes={routes} settings={settingsOf(site, Date.now())} />
      </EarlyAnswers>
    </BrowserRouter>
  );
  startTransition(() => {
    if ('complete' in root.dataset) hydrateRoot(root, app);
    else createRoot(root).render(app);
  });
  prepareToasts();
  if (import.meta.env.PROD) keepOfflineNotice();
}

const root = document.getElementById('root');
if (root) start(root).catch(reportError);
