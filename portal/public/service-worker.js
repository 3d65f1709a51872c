// It shows pushed notifications, and a proper notice when a page is opened with no connection. It
// keeps that notice and nothing else: no answer of the API, no photo, no page of a member.
const CACHE = 'offline-notice';
const NOTICE = '/offline';
const PAGE_TIME_LIMIT_MS = 30_000;

const keepNotice = async () => (await caches.open(CACHE)).add(NOTICE);

/** @param {Request} request */
async function pageOrNotice(request) {
  try {
    // A signal would turn the navigation into an ordinary request.
    /** @type {Promise<never>} */
    const tooLate = new Promise((_resolve, reject) => setTimeout(reject, PAGE_TIME_LIMIT_MS));
    return await Promise.race([fetch(request), tooLate]);
  } catch {
    return (await caches.match(NOTICE, { ignoreVary: true })) ?? Response.error();
  }
}

/**
 * The project is type-checked against a window's library, which has none of a worker's events.
 * @typedef {{ waitUntil(work: unknown): void, respondWith(response: Promise<Response>): void, request: Request, data: { json(): Pushed } | null, notification: Notification }} WorkerEvent
 * @typedef {{ title: string, body?: string, lang?: string, icon?: string, url: string }} Pushed
 * @typedef {{ claim(): Promise<void>, matchAll(): Promise<{ url: string, focus(): Promise<unknown> }[]>, openWindow(url: string): Promise<unknown> }} Clients
 * @typedef {{ addEventListener(type: string, listener: (event: WorkerEvent) => void): void, skipWaiting(): Promise<void>, clients: Clients, registration: ServiceWorkerRegistration }} WorkerScope
 */
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

worker.addEventListener('install', (event) => {
  event.waitUntil(keepNotice().then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(worker.clients.claim());
});

// Pages send a message when they start or change language, which keeps the notice current.
worker.addEventListener('message', (event) => event.waitUntil(keepNotice().catch(() => {})));

worker.addEventListener('fetch', (event) => {
  const { mode, method, url } = event.request;
  const isPortal = !/^\/(api|dev|admin)(\/|$)/.test(new URL(url).pathname);
  if (mode === 'navigate' && method === 'GET' && isPortal)
    event.respondWith(pageOrNotice(event.request));
});

/** @param {WorkerEvent} event @returns {Pushed} */
function readPush({ data }) {
  try {
    if (data) return data.json();
  } catch {
    // Something is shown all the same: Safari ends a subscription whose push shows nothing.
  }
  return { title: location.hostname, url: '/notifications' };
}

worker.addEventListener('push', (event) => {
  const { title, url, ...shown } = readPush(event);
  // One for the same page replaces the last, and still sounds.
  const options = { ...shown, tag: url, renotify: true };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** Leaves other tabs as they are, since they may hold a form. @param {string} link */
async function openPage(link) {
  const { pathname, search } = new URL(link, location.origin);
  const url = location.origin + pathname + search;
  const tab = (await worker.clients.matchAll()).find((each) => each.url === url);
  await (tab ? tab.focus() : worker.clients.openWindow(url));
}

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.tag));
});
