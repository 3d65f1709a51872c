import i18next from 'i18next';

/** Installs the service worker, and has it keep its offline notice in the current language. */
export function keepOfflineNotice(): void {
  if (!('serviceWorker' in navigator)) return;
  const refresh = () => navigator.serviceWorker.controller?.postMessage('refresh');
  refresh();
  i18next.on('languageChanged', refresh);
  // The portal works without it, as it must where a browser forbids service workers.
  navigator.serviceWorker.register('/service-worker.js').catch(() => {});
}
