import { extname } from 'node:path';
import type { TFunction } from 'i18next';
import { isConsolePage, ownUrl } from './app-url.ts';
import { createForwarder } from './forward.ts';
import type { Host } from './host.ts';
import { openLink } from './links.ts';
import { menuTemplate } from './menu.ts';
import { createOpenRequests } from './open-requests.ts';
import { notFound, servePage } from './pages.ts';
import { guardRequests } from './requests.ts';
import { saveBackup } from './save-backup.ts';
import { saveFile } from './save-file.ts';
import { createServerLink } from './server-link.ts';
import { openSettings } from './settings.ts';
import { startTexts } from './texts.ts';
import { createUpdates } from './updates.ts';
import { createWorkNotices } from './work-notices.ts';

function showAbout(host: Host, t: TFunction<'console-native'>, server: string | undefined) {
  const message = `${t('appName')} ${host.version}`;
  void host.showMessage({ type: 'info', message, detail: server, buttons: [t('ok')] });
}

/** Everything that the app does, joined together and free of Electron. */
export async function createShell(host: Host) {
  const { t, changeLanguage } = await startTexts();
  const settings = await openSettings(host.folders.settings, host.keychain);
  const serverLink = createServerLink(host, settings);
  const updates = createUpdates(host, t);
  const announceWork = createWorkNotices(host, t);
  const onUnreachable = () => host.send({ type: 'recheck' });
  const openRequests = createOpenRequests();
  const forward = createForwarder({ settings, serverLink, openRequests, onUnreachable });

  async function lock() {
    const delivered = serverLink.lock();
    host.send({ type: 'lock' });
    await delivered;
  }

  function showMenu() {
    host.setMenu(
      menuTemplate(t, host.platform, {
        open: (page) => host.send({ type: 'open', page }),
        lock: () => void lock(),
        changeServer: () => host.send({ type: 'changeServer' }),
        about: () => showAbout(host, t, settings.link()?.server),
        checkForUpdates: updates && (() => void updates.checkNow()),
      }),
    );
  }
  showMenu();

  return {
    t,
    lock,
    updates,
    openLink: (url: string) => openLink(host, t, url),

    /** Answers every request for an app:// address. */
    async serve(request: Request): Promise<Response> {
      const url = ownUrl(request.url);
      if (url?.pathname.startsWith('/api/')) return forward(request, url);
      if (!url || request.method !== 'GET' || !isConsolePage(request.url)) return notFound();
      // The page is being loaded afresh, and the old one waits for nothing any more.
      if (!extname(url.pathname)) openRequests.abandonAll();
      return servePage(host.folders.renderer, url.pathname);
    },

    /** Answers every IPC message. */
    answer: guardRequests({
      checkConnection: () => serverLink.check(),
      chooseServer: (address) => serverLink.choose(address),
      saveFile: (file) => saveFile(host, t, file),
      saveBackup: (backup) => saveBackup(host, t, { settings, serverLink }, backup),
      announceWork: async ({ queue, waiting }) => announceWork(queue, waiting),
      setLanguage: (language) => changeLanguage(language).then(showMenu),
      checkForUpdates: async () => updates?.checkNow(),
      abandonRequest: async (id) => openRequests.abandon(id),
    }),
  };
}
