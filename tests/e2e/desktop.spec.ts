import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { approveCase, connect, openWindow, signIn } from './desktop-window.ts';
import { errorsOn, expectAccessible } from './steps/checks.ts';
import { test } from './support/test.ts';

const open = (page, changes) => openWindow(page, test.info().outputPath('app'), changes);
const heading = (page, name) => page.getByRole('heading', { name });

test('first run, sign-in and a review, with the token never in the page', async ({
  page,
  demo,
}) => {
  const errors = errorsOn(page);
  let token;
  const app = await open(page, {
    fetch: (url, init) => {
      token ??= new Headers(init.headers).get('Authorization')?.replace('Bearer ', '');
      return fetch(url, init);
    },
  });
  await connect(page, 'http://vivah.example.org');
  await expect(page.getByText('starts with https://')).toBeVisible();
  await expectAccessible(page);
  await connect(page, demo.url);

  const signedIn = page.waitForResponse('**/api/admin/login');
  await signIn(page, 'reviewer');
  await expect(heading(page, 'Dashboard')).toBeVisible();
  app.menuItem('Review').click();
  await approveCase(page, demo);

  const answer = await signedIn;
  const seen = [
    await answer.text(),
    await answer.allHeaders(),
    await page.context().storageState(),
  ];
  expect(token).toBeTruthy();
  expect(JSON.stringify(seen)).not.toContain(token);
  expect(errors).toEqual([]);
});

test('an export is saved through the app, and locking hides the list', async ({ page, demo }) => {
  const file = test.info().outputPath('pending.csv');
  const app = await open(page, { askWhereToSave: async () => file });
  await connect(page, demo.url);
  await signIn(page, 'support');
  await expect(heading(page, 'Dashboard')).toBeVisible();
  app.menuItem('Pending members').click();
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('radio', { name: 'CSV (.csv)' }).check();
  await page.getByRole('button', { name: 'Download' }).click();
  await expect(page.getByText('The list has been exported')).toBeVisible();

  const support = await demo.staff(DEMO_LOGINS.support);
  const { total } = await support.must('/admin/users', { status: 'PENDING' });
  expect((await readFile(file, 'utf8')).trim().split('\n')).toHaveLength(1 + total);

  await app.lock();
  await expect(heading(page, 'The console is locked')).toBeVisible();
  await expect(page.getByRole('table')).toBeHidden();
  await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
  await page.getByRole('button', { name: 'Unlock' }).click();
  await expect(page.getByRole('table')).toBeVisible();
});

test('a cancelled export closes its connection', async ({ page, demo }) => {
  const stalled = createServer().listen(0, '127.0.0.1');
  await once(stalled, 'listening');
  page.once('close', () => stalled.close().closeAllConnections());
  const app = await open(page, {
    fetch: (url, init) =>
      fetch(url.endsWith('/export') ? `http://127.0.0.1:${stalled.address().port}` : url, init),
  });
  await connect(page, demo.url);
  await signIn(page, 'support');
  await expect(heading(page, 'Dashboard')).toBeVisible();
  app.menuItem('Pending members').click();

  for (const hasBegun of [false, true]) {
    await page.getByRole('button', { name: 'Export' }).click();
    const asked = once(stalled, 'request');
    await page.getByRole('button', { name: 'Download' }).click();
    const [, response] = await asked;
    if (hasBegun) {
      const begun = page.waitForResponse('**/users/export');
      response.write('first row');
      await begun;
    }
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect.poll(() => response.closed).toBe(true);
  }
});

test('a queue that grows is announced, and the notification opens it', async ({ page, demo }) => {
  await page.clock.install();
  const app = await open(page);
  await connect(page, demo.url);
  const counted = page.waitForResponse('**/api/admin/review/backlog');
  await signIn(page, 'reviewer');
  const { waiting } = (await (await counted).json()).data.profiles;
  await expect(page.getByRole('link', { name: `${waiting} waiting` }).first()).toBeVisible();
  expect(app.shown.notifications).toEqual([]);

  const approved = await demo.member(DEMO_LOGINS.woman);
  const { personalDetails } = (await approved.must('/user/info')).userDetails;
  await approved.must('/user/updateUser', {
    userDetails: { personalDetails: { ...personalDetails, firstName: 'Renamed' } },
  });
  await page.clock.fastForward(30_000);
  await expect
    .poll(() => app.shown.notifications)
    .toMatchObject([{ body: `Waiting now: ${waiting + 1}` }]);
  app.shown.notifications[0].click();
  await expect(page).toHaveURL(/\/admin\/review/);
});

test('an unreachable server is said so, loses nothing, and is found again', async ({
  page,
  demo,
}) => {
  let down = false;
  await open(page, {
    fetch: (url, init) =>
      down ? Promise.reject(new Error('net::ERR_CONNECTION_REFUSED')) : fetch(url, init),
  });
  await connect(page, demo.url);
  await page.getByLabel('Mobile number').fill(DEMO_LOGINS.owner);
  await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);

  const trouble = page.getByText('The server cannot be reached');
  down = true;
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(trouble).toBeVisible();
  down = false;
  await expect(trouble).toBeHidden();
  await expect(page.getByLabel('Password', { exact: true })).toHaveValue(DEMO_PASSWORD);

  down = true;
  await page.reload();
  await expect(heading(page, 'The server cannot be reached')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Change server' }).click();
  await expect(page.getByLabel('Server address')).toHaveValue(demo.url);
  await page.keyboard.press('Escape');
  down = false;
  await expect(heading(page, 'Staff sign-in')).toBeVisible();
});

test('an app that is too old offers the update, in the chosen language', async ({ page, demo }) => {
  const updater = { checkForUpdates: async () => ({ isUpdateAvailable: false }) };
  const app = await open(page, { version: '0.0.1', updater });
  await connect(page, demo.url);
  await expect(heading(page, 'This app is too old for the server')).toBeVisible();
  await expect(page.getByText('You have version 0.0.1.')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Language').selectOption('mr');
  await expect.poll(() => app.shown.menu[0].label).toBe('फाइल');
  await page.getByRole('button', { name: 'आता अपडेट करा' }).click();
  await expect
    .poll(() => app.shown.messages)
    .toMatchObject([{ message: 'सध्या कोणतीही नवीन आवृत्ती नाही.' }]);
});
