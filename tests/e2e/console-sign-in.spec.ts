import { expect, type Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { IDLE_LOCK_MINUTES } from '#shared/domain/staff.ts';
import { call, deskAt, openConsole, signIn } from './steps/desk.ts';
import { inventPerson } from './steps/people.ts';
import { memberWhoIs } from './steps/shortcuts.ts';
import { test } from './support/test.ts';

async function fillSignIn(page: Page, mobileNumber: string, password: string) {
  await page.getByLabel('Mobile number').fill(mobileNumber);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}

async function chooseFromUserMenu(page: Page, item: string) {
  await page.getByRole('button', { name: /^Admin/ }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function unlock(page: Page, password: string) {
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}

test('a visitor signs in and lands on the page they asked for', async ({ page }) => {
  await page.goto('/admin/rejectedUsers');
  await expect(page).toHaveURL('/admin');
  await fillSignIn(page, DEMO_LOGINS.support, DEMO_PASSWORD);
  await expect(page).toHaveURL('/admin/rejectedUsers');

  const { dialog, button } = deskAt(page);
  await button('Menu').click();
  await expect(dialog.getByRole('link', { name: /Review|Staff|Audit/ })).toHaveCount(0);
  await dialog.getByRole('link', { name: 'Pending members' }).click();
  await expect(page).toHaveURL('/admin/pendingUsers');
  await expect(dialog).toBeHidden();

  await chooseFromUserMenu(page, 'Sign out');
  await expect(page).toHaveURL('/admin');
  expect((await page.request.post('/api/admin/users', { data: {} })).status()).toBe(401);
});

test('an idle console locks, shows nothing, and keeps a half-written note', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'submitted');
  const desk = deskAt(page);
  const note = page.getByLabel('Note to the member');
  await page.clock.install();
  await openConsole(page, 'reviewer', `/admin/userInfo?id=${member.id}`);
  await desk.reject.click();
  await note.fill('The corner is cut');

  const toldServer = page.waitForResponse('**/admin/lock');
  await page.clock.fastForward(IDLE_LOCK_MINUTES * 60_000);
  await expect(desk.title).toHaveText('The console is locked');
  await toldServer;
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  expect(await page.locator('body').innerText()).not.toContain(member.lastName);
  await expect(page).toHaveTitle('The console is locked');
  await expect(desk.document).toBeHidden();
  expect((await page.request.post('/api/admin/users', { data: {} })).status()).toBe(403);

  await unlock(page, 'not the password');
  await expect(page.getByRole('alert')).toContainText(/password/i);
  await unlock(page, DEMO_PASSWORD);
  await expect(note).toHaveValue('The corner is cut');
  await expect(note).toBeFocused();
});

test('working keeps the console awake, and a reload does not lift a lock that the server missed', async ({
  page,
}) => {
  const { title } = deskAt(page);
  await page.clock.install();
  await openConsole(page, 'support', '/admin/account');
  await expect(title).toHaveText('Password and authenticator');
  for (let turn = 0; turn < 2; turn++) {
    await page.clock.fastForward((IDLE_LOCK_MINUTES - 5) * 60_000);
    await Promise.all([page.waitForResponse('**/admin/keepAwake'), page.keyboard.press('Shift')]);
  }

  await page.route('**/admin/lock', (route) => route.abort());
  await chooseFromUserMenu(page, 'Lock now');
  await page.reload();
  await expect(title).toHaveText('The console is locked');
  await Promise.all([page.waitForResponse('**/admin/lock'), page.unroute('**/admin/lock')]);
  await expect.poll(() => page.evaluate(() => localStorage.sobat_console_lock)).toContain('false');
  await unlock(page, DEMO_PASSWORD);
  await expect(title).toHaveText('Password and authenticator');
});

test('new staff choose a password, must enrol an authenticator and sign in with it', async ({
  page,
  request,
}) => {
  const { mobileNumber, fullName: name, password } = inventPerson();
  await signIn(request, 'owner');
  const { temporaryPassword } = await call(request, '/admin/staff/create', {
    name,
    mobileNumber,
    role: 'reviewer',
  });
  await call(request, '/admin/staff/requireAuthenticator', { required: true });
  const desk = deskAt(page);
  await page.goto('/admin');
  await fillSignIn(page, mobileNumber, temporaryPassword);

  await expect(desk.title).toHaveText('Choose your own password');
  await page.getByLabel('Current password').fill(temporaryPassword);
  await page.getByLabel('New password', { exact: true }).fill(password);
  await page.getByLabel('New password again').fill(password);
  await page.keyboard.press('Enter');

  await desk.button('Set up an authenticator').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const app = new TOTP({ secret: (await page.locator('code').innerText()).replaceAll(' ', '') });
  await page.getByLabel('The six digits').fill(app.generate());
  await page.keyboard.press('Enter');
  const recoveryCode = await desk.dialog.getByRole('listitem').first().innerText();
  await desk.button('I have kept them safe').click();

  // A code works once, so the app's next one is used, which the server allows for.
  for (const code of [() => app.generate({ timestamp: Date.now() + 30_000 }), () => recoveryCode]) {
    await chooseFromUserMenu(page, 'Sign out');
    await fillSignIn(page, mobileNumber, password);
    await expect(page.getByLabel('Authenticator code')).toBeFocused();
    await page.keyboard.type(code());
    await page.keyboard.press('Enter');
    await expect(desk.title).toHaveText('Dashboard');
  }
});
