import type { TFunction } from 'i18next';
import type { Page, Queue } from '#console/bridge.ts';
import type { Host } from './host.ts';

const PAGE_OF: Record<Queue, Page> = {
  profiles: 'review',
  photos: 'photos',
  reports: 'reports',
  complaints: 'complaints',
};

/** A busy site's queue grows every minute. */
const QUIET_MS = 10 * 60_000;
/** Any one of these may be due in two hours, so none is passed over. */
const NEVER_QUIET: Queue[] = ['reports', 'complaints'];

/** Notifications give a count and no names, because they can show on a locked screen. */
export function createWorkNotices(host: Host, t: TFunction<'console-native'>) {
  const lastShown = new Map<Queue, number>();
  return (queue: Queue, waiting: number): void => {
    const now = performance.now();
    if (host.isInFront() || now - (lastShown.get(queue) ?? -Infinity) < QUIET_MS) return;
    if (!NEVER_QUIET.includes(queue)) lastShown.set(queue, now);
    host.notify({ title: t(`work.${queue}`), body: t('waiting', { waiting }) }, () =>
      host.send({ type: 'open', page: PAGE_OF[queue] }),
    );
  };
}
