import { createECDH } from 'node:crypto';
import { expect } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { inventPerson } from './steps/people.ts';
import { memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

test.use(PHONE);

async function check(page) {
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}

test('in Marathi, he saves a search, keeps a note and compares three favourites', async ({
  demo,
  page,
}) => {
  const him = await memberWhoIs(demo, 'approved', inventPerson('Male'));
  const { userData } = await him.api.must('/user/getProfile');
  for (const { id } of userData.slice(0, 4))
    await him.api.must('/user/favourites/add', { userId: id });
  const he = visitorAt(page, 'mr');
  await openAs(page, him, '/home?age=21-40');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('mr');

  await he.button('portal-card:savedSearches').click();
  await he.field('portal-saved-searches:name').fill('चाळिशीच्या आत');
  await he.button('portal-saved-searches:save').click();
  await expect(he.dialog).toBeHidden();
  await he.link('portal-app:nav.home').click();
  await he.button('portal-card:savedSearches').click();
  const saved = he.dialog.getByRole('link', { name: 'चाळिशीच्या आत' });
  await expect(saved).toBeVisible();
  await check(page);
  await saved.click();
  await expect(page).toHaveURL(/\/home\?age=21-40/);

  await he.link('portal-app:nav.favorites').click();
  await he.button('portal-notes:write').first().click();
  await he.field('portal-notes:label').fill('<b>मामांशी</b> बोलणे झाले');
  await he.button('portal-notes:save').click();
  await expect(he.cards.first()).toContainText('<b>मामांशी</b> बोलणे झाले');
  const ticks = he.cards.getByRole('checkbox');
  for (const tick of await ticks.all()) await tick.click();
  await expect(ticks.last()).not.toBeChecked();
  await check(page);

  await he.link('portal-notes:compare.open').click();
  await expect(page.getByRole('columnheader')).toHaveCount(3);
  await expect(page.getByRole('table')).toContainText('बोलणे झाले');
  await check(page);
});

test('she sees who came, closes her profile on marrying, and takes that back', async ({
  demo,
  page,
}) => {
  const her = await memberWhoIs(demo, 'approved');
  const him = await memberWhoIs(demo, 'approved', inventPerson('Male'));
  await him.api.must('/user/profile', { userId: her.id });
  await him.api.must('/user/interests/send', { userId: her.id });
  const she = visitorAt(page);
  await openAs(page, her, '/favorite');

  await expect(page.getByRole('link', { name: 'Interests 1 new' })).toBeVisible();
  await page.getByRole('link', { name: 'Notifications 1 new' }).click();
  await expect(
    she.text('portal-activity:kind.interestReceived', { name: him.fullName }),
  ).toBeVisible();
  await expect(she.link('portal-app:nav.notifications')).toBeVisible();
  await check(page);
  await she.link('portal-activity:visitors.title').click();
  await expect(page.getByRole('listitem')).toContainText('years');
  await expect(page.getByRole('listitem')).toContainText(him.fullName);
  await check(page);

  await she.link('portal-activity:visitors.change').click();
  await she.checkbox('portal-keep-in-touch:views.label').uncheck();
  await expect(she.text('portal-keep-in-touch:saved')).toBeVisible();
  expect((await her.api.must('/user/info')).showViews).toBe(false);

  await she.button('portal-keep-in-touch:married.action').click();
  await she.radio('portal-keep-in-touch:married.met.here').check();
  await she.button('portal-keep-in-touch:married.confirm').click();
  await expect(she.heading('portal-keep-in-touch:goodbye.title')).toBeVisible();
  await check(page);
  await page.goto('/home');
  await she.button('portal-keep-in-touch:goodbye.reopen').click();
  await expect(she.cards.first()).toBeVisible();

  await page.goto('/unsubscribe#token=cut-short');
  await she.button('portal-keep-in-touch:unsubscribe.action').click();
  await expect(she.heading('portal-keep-in-touch:unsubscribe.failed.title')).toBeVisible();
});

/** Stands in for the permission prompt and the browser's push service, which a test cannot reach. */
function pretendToSubscribe(p256dh) {
  const keys = { p256dh, auth: 'A'.repeat(22) };
  const subscription = {
    endpoint: 'https://fcm.googleapis.com/fcm/send/test',
    toJSON: () => ({ keys }),
    unsubscribe: async () => localStorage.removeItem('subscribed'),
  };
  Object.defineProperty(Notification, 'permission', { value: 'default' });
  Object.assign(Notification, { requestPermission: async () => 'granted' });
  Object.assign(PushManager.prototype, {
    getSubscription: async () => (localStorage.getItem('subscribed') ? subscription : null),
    subscribe: async () => (localStorage.setItem('subscribed', 'yes'), subscription),
  });
}

/** Runs in the service worker. Answers what it shows for a push, and opens on a tap. */
async function pushAndTap(data) {
  const worker = self;
  const raise = (event) =>
    new Promise((waitUntil) => worker.dispatchEvent(Object.assign(event, { waitUntil })));
  let shown, opened;
  worker.registration.showNotification = async (title, options) => (shown = { title, ...options });
  worker.clients.openWindow = async (url) => (opened = url);
  await raise(new worker.PushEvent('push', { data }));
  await raise(
    Object.assign(new Event('notificationclick'), { notification: { ...shown, close() {} } }),
  );
  return { title: shown.title, opened };
}

test('in Marathi, he is offered notifications after an interest, and turns them on and off', async ({
  demo,
  page,
  context,
}) => {
  const him = await memberWhoIs(demo, 'approved', inventPerson('Male'));
  const { userData } = await him.api.must('/user/getProfile');
  const he = visitorAt(page, 'mr');
  await page.addInitScript(pretendToSubscribe, createECDH('prime256v1').generateKeys('base64url'));
  await openAs(page, him, `/details?id=${userData[0].id}`);
  await page.getByRole('combobox', { name: 'Language' }).selectOption('mr');
  await he.button('portal-interests:send.open').click();
  await expect(he.text('portal-push:offer.answer')).toBeHidden();
  await he.button('portal-interests:send.submit', he.dialog).click();
  await expect(he.text('portal-push:offer.answer')).toBeVisible();
  await check(page);
  await he.button('portal-push:turnOn').click();
  await expect(he.text('portal-push:outcome.on')).toBeVisible();
  await expect(he.text('portal-push:offer.answer')).toBeHidden();

  const [worker] = context.serviceWorkers();
  const pushed = JSON.stringify({ title: 'Sobat', url: `${demo.url}/interests?for=x` });
  expect(await worker!.evaluate(pushAndTap, pushed)).toEqual({
    title: 'Sobat',
    opened: `${demo.url}/interests?for=x`,
  });
  expect((await worker!.evaluate(pushAndTap, 'not JSON')).opened).toBe(`${demo.url}/notifications`);

  await page.goto('/account#news');
  await he.button('portal-push:turnOff').click();
  await expect(he.text('portal-push:device.off')).toBeVisible();
  await he.text('portal-push:choice.pushOnly.label').click();
  await expect(he.text('portal-keep-in-touch:saved')).toBeVisible();
  expect((await him.api.must('/user/info')).newsChannel).toBe('pushOnly');
  await check(page);

  await he.button('portal-push:turnOn').click();
  await expect(he.text('portal-push:device.on')).toBeVisible();
  await he.button('portal-app:menu.label').click();
  await he.menuItem('portal-app:menu.signOut').click();
  await page.waitForFunction(() => !localStorage.getItem('subscribed'));
});

test('on an iPhone, a member who waits for review is shown the Home Screen steps once', async ({
  demo,
  page,
}) => {
  const she = visitorAt(page);
  await page.addInitScript(() => {
    Reflect.deleteProperty(window, 'PushManager');
    Object.defineProperties(navigator, {
      userAgent: { value: 'iPhone' },
      maxTouchPoints: { value: 5 },
    });
  });
  await openAs(page, await memberWhoIs(demo, 'submitted'), '/home');
  await expect(she.text('portal-push:homeScreen.add')).toBeVisible();
  await check(page);
  await she.button('portal-push:offer.notNow').click();
  await expect(she.text('portal-push:offer.review')).toBeHidden();
  expect(await page.evaluate(() => localStorage.getItem('pushDeclinedAt'))).not.toBeNull();
});
