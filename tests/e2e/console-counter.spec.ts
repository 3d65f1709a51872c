import { expect } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.ts';
import { expectAccessible } from './steps/checks.ts';
import { call, deskAt, openConsole } from './steps/desk.ts';
import { test } from './support/test.ts';

test.use({
  permissions: ['camera'],
  launchOptions: {
    executablePath: findChromium('light'),
    args: ['--disable-gpu', '--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'],
  },
});

test('support registers a family over a bad line, and a reviewer approves it', async ({ page }) => {
  const { button, dialog, approve, title } = deskAt(page);
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const found = async () =>
    (await call(page.request, '/admin/users', { fullName: '02024451234' })).userData;
  const loseAnswer = (path: string) =>
    page.route(`**/api${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await openConsole(page, 'support', '/admin/counter');

  await expect(page.getByLabel('First name')).toBeFocused();
  for (const typed of ['Gauri', '', 'Sathe', '020 2445 1234', '', '12/4/1997']) {
    await page.keyboard.type(typed);
    await page.keyboard.press('Enter');
  }
  for (const name of ['Female', 'Marathi', 'On a signed form', 'Passport'])
    await page.getByRole('radio', { name, exact: true }).check();
  await page.getByLabel('I have seen the original').check();

  await button('Consent form').click();
  await expect(dialog).toContainText(/Gauri Sathe.*उमेदवाराची स्वतःची सही/);
  await page.keyboard.press('Escape');
  const photos = page.getByRole('region', { name: 'Photos' });
  await photos.getByRole('button', { name: 'Webcam' }).click();
  await button('Take the picture').click();
  await expect(photos.getByRole('img')).toHaveCount(1);

  await loseAnswer('/admin/user/create');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByText('may already be registered. Press Save again')).toBeVisible();
  // Playwright cannot pass a file on, so the page itself drops this answer.
  await page.evaluate(() => {
    const send = fetch;
    window.fetch = async (...request) => {
      const answer = await send(...request);
      if (!answer.url.endsWith('/admin/upload')) return answer;
      window.fetch = send;
      throw new TypeError('Failed to fetch');
    };
  });
  await button('Save').click();
  await expect(page.getByRole('alert')).toContainText('Photo (From the webcam)');
  await expect(page.getByText('The marital status is missing')).toBeVisible();
  await page.getByRole('radio', { name: /^(Single|Never married)$/ }).check();
  await button('Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  // axe takes an input that is passing under a bar for one that is too small.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);

  await page.getByRole('region', { name: 'The fee' }).locator('[type=submit]').click();
  await expect(dialog).toContainText('Gauri Sathe');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Nothing is missing')).toBeVisible();
  const [gauri, ...others] = await found();
  expect(others).toEqual([]);
  expect(gauri).toMatchObject({ status: 'PENDING', language: 'mr', documentSeen: 'passport' });
  expect(gauri.photoDetails.photos).toHaveLength(1);
  expect(gauri.userDetails.personalDetails).not.toHaveProperty('caste');

  await link('Register a brother or sister').click();
  await expect(title).toHaveText('Register a member');
  await page.getByLabel('First name').fill('Omkar');
  await page.keyboard.press('Enter');
  await expect(page.getByText('perhaps a brother or sister')).toBeVisible();
  await page.getByLabel('First name').fill('गौरी');
  await button('Save').click();
  await expect(dialog).toContainText('same phone number');
  await dialog.getByRole('link', { name: 'Gauri Sathe' }).click();
  await expect(page.getByRole('region', { name: 'Run by the office' })).toContainText('Passport');

  await call(page.request, '/admin/user/removePhoto', {
    userId: gauri.id,
    url: gauri.photoDetails.profilePhoto,
    reason: 'Blurred',
  });
  await openConsole(page, 'reviewer', page.url());
  await expect(approve).toBeEnabled();
  await approve.click();
  await expect.poll(async () => (await found())[0].status).toBe('ACTIVE');

  await page.goto(`/admin/userInfo?id=${gauri.id}`);
  await button('More').click();
  await page.getByRole('menuitem', { name: 'Mark as married' }).click();
  await button('Mark as married').click();
  await expect(page.getByText('Closed as married')).toBeVisible();
});
