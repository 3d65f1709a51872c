import type { TFunction } from 'i18next';
import type { Host } from './host.ts';

export function createUpdates(host: Host, t: TFunction<'console-native'>) {
  const { updater } = host;
  if (!updater) return undefined;
  let announced: string | undefined;

  /** The newer version, once it is downloaded. It is installed when the app quits. */
  const download = async (onFound?: (version: string) => void) => {
    const result = await updater.checkForUpdates();
    if (!result?.isUpdateAvailable) return undefined;
    onFound?.(result.updateInfo.version);
    await result.downloadPromise;
    return result.updateInfo.version;
  };

  async function say(type: 'info' | 'error', message: string) {
    await host.showMessage({ type, message, buttons: [t('ok')] });
  }

  return {
    /** Opens no dialog, which would catch the keys of someone who is reviewing. */
    async checkQuietly(): Promise<void> {
      const version = await download().catch(() => undefined);
      if (!version || version === announced) return;
      announced = version;
      host.notify({ title: t('update.ready', { version }), body: t('update.onQuit') });
    },

    async checkNow(): Promise<void> {
      try {
        const version = await download((version) =>
          host.notify({ title: t('appName'), body: t('update.downloading', { version }) }),
        );
        if (!version) return await say('info', t('update.none'));
        const choice = await host.showMessage({
          type: 'question',
          message: t('update.ready', { version }),
          detail: t('update.onQuit'),
          buttons: [t('update.restart'), t('update.later')],
        });
        if (choice === 0) updater.quitAndInstall();
      } catch {
        await say('error', t('update.failed'));
      }
    },
  };
}
