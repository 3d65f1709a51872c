import '#shared/ui/styles/base.css';
import './portal.css';
import { isLanguage } from '#shared/domain/languages.ts';

/**
 * Run as one task, the scripts would block input on a cheap phone for a third of a second. The page
 * has already asked for all of them, and each import here runs as a task of its own.
 */
async function start(root: HTMLElement) {
  // The server writes the settings and the language into the page. The dev server does not.
  const settings = document.getElementById('site')?.textContent;
  const { lang } = document.documentElement;

  await import('react-dom/client');
  const { startPortalTexts } = await import('./texts.ts');
  const texts = startPortalTexts(settings && isLanguage(lang) ? lang : undefined);
  const { showPortal } = await import('./show-portal.tsx');
  await showPortal(root, settings, texts);
}

/** Some browsers also fail the scripts of a page that is being left, and that must not be undone. */
const LET_A_LINK_OPEN_MS = 5000;

/** A script that did not arrive would leave the page dead. One reload is tried, and never a loop. */
function loadAfresh() {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!navigator.onLine) addEventListener('online', () => location.reload());
  else if (arrival && arrival.type !== 'reload') location.reload();
}

const root = document.getElementById('root');
if (root) {
  start(root).catch((error: unknown) => {
    reportError(error);
    setTimeout(loadAfresh, LET_A_LINK_OPEN_MS);
  });
}
