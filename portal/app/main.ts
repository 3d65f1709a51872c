import '#shared/ui/styles/base.css';
import './portal.css';
import { isLanguage } from '#shared/domain/languages.ts';

/**
 * Run in one go, the scripts would leave a cheap phone deaf to touch for a third of a second. The
 * page has already asked for all of them, and each import here runs as a task of its own.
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

const root = document.getElementById('root');
if (root) start(root).catch(reportError);
