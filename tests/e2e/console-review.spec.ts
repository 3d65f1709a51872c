import { expect, type Page, type Route } from '@playwright/test';
import { DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { call, deskAt, openConsole, requestsTo } from './steps/desk.ts';
import { test } from './support/test.ts';

const nameOf = (member) => member.userDetails.personalDetails.fullName;

const caseOf = (page: Page, { id }) => call(page.request, '/admin/user/get', { userId: id });

async function openQueue(page: Page) {
  await openConsole(page, 'reviewer', '/admin/review');
  await expect(deskAt(page).approve).toBeEnabled();
  return memberOnScreen(page);
}

async function memberOnScreen(page: Page) {
  const fullName = await page.getByText(/^SB\d+$/).innerText();
  return (await call(page.request, '/admin/users', { fullName })).userData[0];
}

async function expectOnScreen(page: Page, member) {
  await expect(page.getByText(member.profileNumber, { exact: true })).toBeVisible();
  await expect(deskAt(page).approve).toBeEnabled();
}

const expectStatus = (page: Page, member, status: string) =>
  expect.poll(async () => (await caseOf(page, member)).member.status).toBe(status);

const timesIn = async (page: Page, { id }, ...actions: string[]) =>
  (await call(page.request, '/admin/user/history', { userId: id })).events.filter(({ action }) =>
    actions.includes(action),
  ).length;

test.describe('with long queues', () => {
  test('twenty profiles are reviewed by keyboard alone, oldest first', async ({ page }) => {
    const files = requestsTo(page, '/api/files/');
    await openConsole(page, 'reviewer', '/admin/review');
    const { userData } = await call(page.request, '/admin/users', {
      status: 'PENDING',
      pageSize: 200,
    });
    const waiting = userData.filter(({ state }) => state === 'pending').slice(0, 20);
    expect(waiting).toHaveLength(20);
    const rejected = (place: number) => place % 5 === 2;

    for (const [place, member] of waiting.entries()) {
      await expectOnScreen(page, member);
      await expect(deskAt(page).document).toHaveAccessibleName(
        `Identity document of ${nameOf(member)}`,
      );
      for (const key of rejected(place) ? ['r', '2', 'Enter'] : ['a'])
        await page.keyboard.press(key);
    }

    for (const [place, member] of waiting.entries()) {
      await expectStatus(page, member, rejected(place) ? 'REJECT' : 'ACTIVE');
      expect(files.filter((url) => url.endsWith(member.photoDetails.adharCard))).toHaveLength(1);
    }
    expect((await caseOf(page, waiting[2])).lastDecision.reason).toBe('nameDiffers');
  });

  test('new photos are approved or rejected in a queue of their own', async ({ page }) => {
    const desk = deskAt(page);
    const newPhotos = ({ photoDetails }) =>
      photoDetails.photos.filter(({ approved }) => !approved).map(({ url }) => url);
    const decided = async (member) => {
      await expect
        .poll(async () => (await caseOf(page, member)).member.photosSubmittedAt)
        .toBeNull();
      return (await caseOf(page, member)).member;
    };
    await openConsole(page, 'reviewer', '/admin/photos');

    await expect(desk.approve).toBeEnabled();
    const first = await memberOnScreen(page);
    await page.keyboard.press('a');
    expect((await decided(first)).photoDetails.shownPhotos).not.toContain(newPhotos(first)[0]);
    await page.keyboard.press('u');
    await expectOnScreen(page, first);
    await page.keyboard.press('s');
    await expect(page.getByText(first.profileNumber, { exact: true })).toHaveCount(0);

    await expect(desk.approve).toBeEnabled();
    const second = await memberOnScreen(page);
    await page.keyboard.press('1');
    await expect(desk.approve).toBeDisabled();
    for (const key of ['r', '1', 'Enter']) await page.keyboard.press(key);
    const { photoDetails, photoRejection, status } = await decided(second);
    expect(photoDetails.shownPhotos).not.toContain(newPhotos(second)[0]);
    expect([status, photoRejection.reason]).toEqual(['ACTIVE', 'unsuitablePhoto']);
  });
});

test('of two reviewers who race for a profile, one decision stands', async ({
  page,
  browser,
  baseURL,
}) => {
  const member = await openQueue(page);
  const rival = await (await browser.newContext({ baseURL })).newPage();
  await openConsole(rival, 'owner', '/admin/review');
  expect((await memberOnScreen(rival)).id).not.toBe(member.id);

  await rival.goto(`/admin/userInfo?id=${member.id}`);
  await expect(rival.getByText('is reviewing this now')).toBeVisible();
  await deskAt(rival).reject.click();
  await rival.keyboard.press('1');
  const before = await timesIn(page, member, 'approved', 'rejected');

  const answers = Promise.all(
    [page, rival].map((one) => one.waitForResponse('**/admin/user/update')),
  );
  await Promise.all([page.keyboard.press('a'), rival.keyboard.press('Enter')]);
  const [mine, theirs] = (await answers).map((answer) => answer.ok());

  expect(mine).not.toBe(theirs);
  await expect((mine ? rival : page).getByText(/was not saved/)).toBeVisible();
  await expectStatus(page, member, mine ? 'ACTIVE' : 'REJECT');
  expect(await timesIn(page, member, 'approved', 'rejected')).toBe(before + 1);
  await rival.context().close();
});

test('a stale decision stops the keys, and shows the fresh version', async ({ page }) => {
  const member = await openQueue(page);
  const desk = deskAt(page);
  await call(page.request, '/admin/user/update', {
    userId: member.id,
    status: 'REJECT',
    reason: 'unreadable',
  });
  const decisions = requestsTo(page, '/admin/user/update');

  await page.keyboard.press('a');
  await expect(desk.dialog).toContainText(`Your decision on ${nameOf(member)} was not saved`);
  await page.keyboard.press('a');
  await page.keyboard.press('Enter');

  await expect(desk.title).toHaveText(nameOf(member));
  await expect(page.getByText('The document cannot be read')).toBeVisible();
  await expect(desk.approve).toHaveCount(0);
  expect(decisions).toHaveLength(1);
});

test('a decision made offline is kept, with its note, for another try', async ({
  page,
  context,
}) => {
  const member = await openQueue(page);
  await context.setOffline(true);
  await expect(page.getByText('You are offline. Nothing can be saved')).toBeVisible();
  for (const key of ['r', '9', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByLabel('Note to the member')).toBeFocused();
  await page.keyboard.type('Please ring the office');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(deskAt(page).dialog).toContainText('was not saved');

  await context.setOffline(false);
  await page.keyboard.press('Enter');
  await expectStatus(page, member, 'REJECT');
  expect((await caseOf(page, member)).lastDecision.note).toBe('Please ring the office');
});

test('a decision that meets a lock is still there after unlocking', async ({ page }) => {
  const member = await openQueue(page);
  // Locked on the server just as the decision goes out, as another tab might do.
  await page.route(
    '**/admin/user/update',
    (route) => call(page.request, '/admin/lock').then(() => route.continue()),
    { times: 1 },
  );
  await page.keyboard.press('a');
  await expect(page.getByText('was not saved')).toBeAttached();
  await expect(deskAt(page).title).toHaveText('The console is locked');

  await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
  await deskAt(page).button('Unlock').click();
  await expect(deskAt(page).dialog.getByRole('button', { name: 'Try again' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expectStatus(page, member, 'ACTIVE');
});

test('a refusal that comes after the page is left stays until it is dismissed', async ({
  page,
}) => {
  const member = await openQueue(page);
  const decision = new Promise<Route>(
    (resolve) => void page.route('**/admin/user/update', resolve),
  );
  await page.keyboard.press('a');
  await page.getByRole('link', { name: 'All members' }).click();
  await expect(deskAt(page).title).toHaveText('All members');
  await (
    await decision
  ).fulfill({
    status: 409,
    json: { success: false, code: 'STALE_VERSION', data: { message: 'It has changed.' } },
  });

  const notice = page.getByRole('alert').filter({ hasText: 'Your decision' });
  await expect(notice).toContainText(`Your decision on ${nameOf(member)} was not saved`);
  await notice.getByRole('link').click();
  await expect(page).toHaveTitle(new RegExp(`^${member.profileNumber}`));
  await expect(notice).toHaveCount(0);
});

test('a double tap approves one profile, and a missing photo none', async ({ page }) => {
  const desk = deskAt(page);
  const decisions = requestsTo(page, '/admin/user/update');
  await page.clock.install();
  await page.route(/size=card/, (route) => route.abort());
  await openConsole(page, 'reviewer', '/admin/review');
  const retry = page.getByRole('button', { name: /did not load/ });
  await expect(retry.first()).toBeVisible();
  await expect(desk.reject).toBeEnabled();
  await page.clock.runFor(1000);
  await expect(desk.approve).toBeDisabled();
  await page.unroute(/size=card/);
  await expect(async () => {
    if (await retry.count()) await retry.first().click();
    expect(await desk.approve.isEnabled()).toBe(true);
  }).toPass();

  const { profileNumber } = await memberOnScreen(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.keyboard.press('a');
  await expect(page.getByText(profileNumber, { exact: true })).toHaveCount(0);
  await expect(desk.document).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => [...document.images].every(({ complete }) => complete)))
    .toBe(true);
  await page.clock.runFor(200);
  await expect(desk.reject).toBeEnabled();
  await page.keyboard.press('a');
  await page.clock.resume();
  await expect(desk.approve).toBeEnabled();
  expect(decisions).toHaveLength(1);
});

test('undo brings a profile back, and skip lets go of it', async ({ page }) => {
  const member = await openQueue(page);
  await page.keyboard.press('a');
  await expect(page.getByText(`Approved: ${nameOf(member)}`)).toBeVisible();
  await page.keyboard.press('u');
  await expectOnScreen(page, member);
  expect(await caseOf(page, member)).toMatchObject({
    member: { status: 'PENDING' },
    claim: { mine: true },
  });

  await page.keyboard.press('s');
  await expect(page.getByText(member.profileNumber, { exact: true })).toHaveCount(0);
  await expect.poll(async () => (await caseOf(page, member)).claim).toBeNull();
});

test('no key fires while typing or behind a dialog', async ({ page }) => {
  const member = await openQueue(page);
  const desk = deskAt(page);
  const calls = requestsTo(page, '/api/admin/user/update');

  await page.keyboard.press('?');
  await expect(desk.dialog).toContainText('Approve and open the next');
  for (const key of ['a', 's', 'Escape']) await page.keyboard.press(key);
  await expect(desk.dialog).toHaveCount(0);

  await page.keyboard.press('h');
  const note = page.getByLabel('Note for staff');
  await note.pressSequentially('a rush to post? 1 + 0');
  await expect(note).toHaveValue('a rush to post? 1 + 0');
  await expect(desk.dialog).toHaveCount(0);
  await expectOnScreen(page, member);
  expect(calls).toEqual([]);
});

test('a key counts once, on any layout, and only with the document on screen', async ({ page }) => {
  let letThrough = () => {};
  const allowed = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route(/\/api\/files\/[^?]+$/, (route) => allowed.then(() => route.continue()));
  const decisions = requestsTo(page, '/admin/user/update');
  const desk = deskAt(page);
  await openConsole(page, 'reviewer', '/admin/review');
  await expect(desk.approve).toBeDisabled();
  const member = await memberOnScreen(page);
  await page.keyboard.press('a');
  letThrough();
  await expectOnScreen(page, member);
  expect(decisions).toEqual([]);

  const keys = await page.context().newCDPSession(page);
  const inScriptA = { type: 'keyDown', key: 'ो', code: 'KeyA' } as const;
  await keys.send('Input.dispatchKeyEvent', inScriptA);
  await expectStatus(page, member, 'ACTIVE');
  await expect(desk.approve).toBeEnabled();
  const next = await memberOnScreen(page);
  await keys.send('Input.dispatchKeyEvent', { ...inScriptA, autoRepeat: true });
  await expectOnScreen(page, next);
  expect(decisions).toHaveLength(1);
});

test('the document zooms, moves, turns and fits, under a watermark of the time', async ({
  page,
}) => {
  await page.clock.setFixedTime(Date.now());
  await openQueue(page);
  const { document } = deskAt(page);
  const pixels = () => document.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const seen = [await pixels()];
  async function expectNewPixels() {
    await expect.poll(async () => seen.includes(await pixels())).toBe(false);
    seen.push(await pixels());
  }

  for (const key of ['+', 'ArrowRight']) {
    await page.keyboard.press(key);
    await expectNewPixels();
  }
  await document.hover();
  await page.mouse.wheel(0, -200);
  await expectNewPixels();
  await document.dragTo(document, { targetPosition: { x: 50, y: 50 } });
  await expectNewPixels();
  await page.keyboard.press('0');
  await expect(page.getByText('100%')).toBeVisible();
  seen.push(await pixels());
  await page.keyboard.press('t');
  await expectNewPixels();

  await page.clock.setFixedTime(Date.now() + 120_000);
  await page.clock.fastForward(10_000);
  await expectNewPixels();
});
