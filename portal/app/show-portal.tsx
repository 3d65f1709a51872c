import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { preload } from 'swr';
import { actingFor, SESSION_KEY } from '#portal/entities/member/use-member.ts';
import { settingsOf } from '#portal/common/use-site.ts';
import type { Site } from '#shared/contracts/site.ts';
import { api, sendWithEveryCall } from '#shared/ui/api.ts';
import { prepareToasts } from '#shared/ui/toast.ts';
import { App } from './app.tsx';
import { AfterHydration } from './after-hydration.tsx';
import { EarlyAnswers, takeEarlyAnswers } from './early-answers.tsx';
import { prefetchPage } from './lazy-page.ts';
import { routes } from './routes.tsx';

/** Lets the browser answer a touch, or draw, before the work goes on. */
const nextTask = () => new Promise((done) => setTimeout(done));

/** `settings` is the JSON that the server wrote into the page, if it did. */
export async function showPortal(
  root: HTMLElement,
  settings: string | undefined,
  texts: Promise<void>,
): Promise<void> {
  await nextTask();
  sendWithEveryCall(actingFor);
  prefetchPage(routes, location.pathname);
  const answers = takeEarlyAnswers();
  preload(SESSION_KEY, () => api.get('/user/session')).catch(() => {});
  const site = settings ? (JSON.parse(settings) as Site) : await api.get('/site');
  await texts;
  await nextTask();

  const app = (
    <BrowserRouter>
      <AfterHydration>
        <EarlyAnswers fallback={answers}>
          <App routes={routes} settings={settingsOf(site, Date.now())} />
        </EarlyAnswers>
      </AfterHydration>
    </BrowserRouter>
  );
  startTransition(() => {
    if ('complete' in root.dataset) hydrateRoot(root, app);
    else createRoot(root).render(app);
  });
  prepareToasts();
}
