import { expect } from '@playwright/test';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { textsIn } from './steps/texts.ts';
import { test } from './support/test.ts';

const t = textsIn('en');
const marathi = textsIn('mr');
const MEMBER = { mobileNumber: DEMO_LOGINS.man, password: DEMO_PASSWORD };

const heading = (page, name) => page.getByRole('heading', { level: 1, name });
const language = (page) => page.getByRole('banner').getByRole('combobox');

async function openSearch(page) {
  await page.request.post('/api/user/login', { data: MEMBER, failOnStatusCode: true });
  await page.goto('/home');
  await expect(page.locator('[data-profile]').first()).toBeVisible();
  await expect(language(page)).toBeEnabled();
}

async function signOut(page) {
  await page.getByRole('button', { name: t('portal-app:menu.label') }).click();
  await page.getByRole('menuitem', { name: t('portal-app:menu.signOut') }).click();
}

/** The server forgets every file of the build that the open tab knows, until the tab loads afresh. */
async function deployAgain(page) {
  let stale = true;
  await page.route('**/*', (route) => {
    if (route.request().isNavigationRequest()) stale = false;
    const gone = stale && route.request().url().includes('/assets/');
    return gone ? route.fulfill({ status: 404, body: 'Not found' }) : route.continue();
  });
}

test('a page opened with no connection is a notice in the chosen language', async ({
  page,
  context,
}) => {
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await language(page).selectOption('mr');
  const keptNotice = () =>
    page.evaluate(async () => (await caches.match('/offline', { ignoreVary: true }))?.text());
  await expect.poll(keptNotice).toContain('<html lang="mr"');

  await context.setOffline(true);
  await expect(page.getByText(marathi('portal-app:offline.notice'))).toBeVisible();
  await page.goto('/terms?from=mail');
  await expect(heading(page, marathi('portal-app:offline.title'))).toBeVisible();

  await context.setOffline(false);
  await page.getByRole('link', { name: marathi('ui:retry') }).click();
  await expect(heading(page, marathi('portal-legal:terms.title'))).toBeVisible();
  await expect(page).toHaveURL('/terms?from=mail');
});

test('a page that could not be fetched offline appears when the connection is back', async ({
  page,
  context,
}) => {
  await page.goto('/');
  await expect(language(page)).toBeEnabled();
  await context.setOffline(true);
  await page.getByRole('link', { name: t('portal-app:footer.terms') }).click();
  await expect(heading(page, t('ui:failure.offlineTitle'))).toBeVisible();
  await context.setOffline(false);
  await expect(heading(page, t('portal-legal:terms.title'))).toBeVisible();
});

test('a page whose script was lost on the way loads afresh', async ({ page }) => {
  let asked = 0;
  await page.route('**/frame-*.js', (route) => (++asked === 1 ? route.abort() : route.continue()));
  await page.goto('/');
  await expect(language(page)).toBeEnabled();
  expect(asked).toBeGreaterThan(1);
});

test('signing out leaves nothing private in the browser', async ({ page, context }) => {
  const privateAnswers = [];
  page.on('response', (response) => {
    if (response.url().includes('/api/')) privateAnswers.push(response.headers()['cache-control']);
  });
  await openSearch(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await page.locator('[data-profile]').first().click();
  await expect(page).toHaveURL(/\/details/);
  await page.evaluate(() =>
    [localStorage, sessionStorage].forEach((store) => store.setItem('draft', 'private')),
  );

  const otherTab = await context.newPage();
  await otherTab.goto('/home');
  await expect(otherTab.locator('[data-profile]').first()).toBeVisible();
  await expect(language(otherTab)).toBeEnabled();

  await signOut(page);
  for (const tab of [page, otherTab])
    await expect(heading(tab, t('portal-public:hero.title'))).toBeVisible();

  const kept = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
    return {
      cached: requests.map(({ url }) => new URL(url).pathname),
      stored: [...Object.keys(localStorage), ...Object.keys(sessionStorage)],
      databases: await indexedDB.databases(),
    };
  });
  expect(kept).toEqual({ cached: ['/offline'], stored: [], databases: [] });
  expect(await context.cookies()).toEqual([]);
  expect(new Set(privateAnswers)).toEqual(new Set([expect.stringContaining('no-store')]));

  await page.goBack();
  await expect(page).toHaveURL('/auth');
  await expect(heading(page, t('portal-auth:title.login'))).toBeVisible();
  await expect(page.getByText(t('portal-auth:login.resume'))).toHaveCount(0);
});

test('the next member in the same tab is shown nothing fetched for the last', async ({ page }) => {
  await openSearch(page);
  await signOut(page);
  await expect(heading(page, t('portal-public:hero.title'))).toBeVisible();
  // Her own search never answers, so any card on the page would be his.
  await page.route('**/user/getProfile', () => {});
  await page.getByRole('link', { name: t('portal-app:nav.login') }).click();
  await page.getByLabel(t('portal-auth:mobile')).fill(DEMO_LOGINS.woman);
  await page.getByLabel(t('portal-auth:password'), { exact: true }).fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(heading(page, t('portal-search:title'))).toBeVisible();
  await expect(page.locator('[data-profile]')).toHaveCount(0);
});

test('signing out with no connection says that it did not happen', async ({ page, context }) => {
  await openSearch(page);
  await context.setOffline(true);
  await signOut(page);
  await expect(page.getByText(t('ui:failure.offline'))).toBeVisible();
  await expect(page).toHaveURL('/home');
});

test.describe('after a new deployment, an open tab', () => {
  // Requests that pass through a service worker cannot be intercepted.
  test.use({ serviceWorkers: 'block' });

  test('still reaches the next page, signed in', async ({ page }) => {
    await openSearch(page);
    await deployAgain(page);
    await page.getByRole('link', { name: t('portal-app:nav.favorites'), exact: true }).click();
    await expect(page).toHaveURL('/favorite');
    await expect(heading(page, /favourites/i)).toBeVisible();
  });

  test('still changes language', async ({ page }) => {
    await page.goto('/');
    await expect(language(page)).toBeEnabled();
    await deployAgain(page);
    await language(page).selectOption('mr');
    await expect(heading(page, marathi('portal-public:hero.title'))).toBeVisible();
  });

  test('never shows bare keys when the opening page loses its texts', async ({ page }) => {
    let loads = 0;
    page.on('request', (request) => {
      if (request.isNavigationRequest()) loads++;
    });
    await page.route(/portal-auth/, (route) => (loads === 1 ? route.abort() : route.continue()));
    await page.goto('/auth', { waitUntil: 'commit' });
    await expect(heading(page, t('portal-auth:title.login'))).toBeVisible();
  });

  test('never shows bare keys when only the texts are gone', async ({ page }) => {
    await page.goto('/');
    await expect(language(page)).toBeEnabled();
    await page.route(/portal-legal/, (route) => route.fulfill({ status: 404 }), { times: 1 });
    await page.getByRole('link', { name: t('portal-app:footer.terms') }).click();
    await expect(heading(page, t('portal-legal:terms.title'))).toBeVisible();
  });
});
