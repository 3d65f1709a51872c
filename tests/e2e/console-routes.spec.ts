import { expect, type Page } from '@playwright/test';
import { DEMO_LOGINS } from '#api/demo/seed/logins.ts';
import { errorsOn, expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { call, signIn } from './steps/desk.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** axe is slow and reads no language, so it runs once in each theme. */
const SETTINGS = [
  { language: 'hi', colorScheme: 'light', screen: PHONE, axe: false },
  { language: 'mr', colorScheme: 'dark', screen: DESKTOP, axe: true },
  { language: 'en', colorScheme: 'light', screen: DESKTOP, axe: true },
] as const;

// prettier-ignore
const PAGES = [
  'home', 'today', 'review', 'photos', 'reports', 'reports?show=closed', 'members', 'userList', 'pendingUsers',
  'rejectedUsers', 'incompleteUsers', 'payments', 'cash', 'plans', 'decisions', 'staff', 'audit', 'account', 'no-such-page',
  'texts', 'complaints', 'notices', 'holds', 'site', 'fields', 'sms', 'backups', 'jobs', 'import', 'candidates', 'counter',
  'confirmations', 'introductions', 'words', 'biodatas', 'biodatas/check',
];

const UNTRANSLATED = /\{\{|\b[a-z][a-zA-Z]+\.[a-z]+[A-Z]\w*/;

for (const { language, colorScheme, screen, axe } of SETTINGS) {
  test.describe(`${colorScheme}, in ${language} at ${screen.viewport.width} px`, () => {
    test.use({
      ...screen,
      colorScheme,
      locale: `${language}-IN`,
    });

    async function expectSound(page: Page) {
      await expect(page.locator('h1:visible')).toHaveCount(1);
      await expect(
        page.locator('[class*=skeleton], [class*=spinner], [aria-busy=true]'),
      ).toHaveCount(0);
      await expect(page.locator(`html[lang=${language}][data-theme=${colorScheme}]`)).toHaveCount(
        1,
      );
      const shown = await page.locator('body').innerText();
      expect.soft(shown, page.url()).not.toMatch(UNTRANSLATED);
      expect.soft(shown, page.url()).not.toContain(visitorAt(page, language).t('ui:failure.title'));
      await expectNoSidewaysScroll(page);
      if (axe) await expectAccessible(page);
    }

    test('every page, the main dialogs, the menu and the lock', async ({ page }) => {
      const owner = visitorAt(page, language);
      const errors = errorsOn(page);
      await page.goto('/admin');
      await expectSound(page);
      await signIn(page.request, 'owner');
      for (const path of PAGES) {
        await page.goto(`/admin/${path}`);
        await expectSound(page);
      }

      const { userData } = await call(page.request, '/admin/users', {
        fullName: DEMO_LOGINS.woman,
      });
      await page.goto(`/admin/userInfo?id=${userData[0].id}`);
      await owner.button('console-case:history.title').click();
      await expectSound(page);

      for (const opener of ['console-case:reject', 'console-app:menu']) {
        await owner.button(opener).click();
        await expect(owner.dialog).toBeVisible();
        await expectSound(page);
        await page.keyboard.press('Escape');
      }
      await page.getByRole('banner').locator('[aria-haspopup=menu]').click();
      await owner.menuItem('console-app:user.lock').click();
      await expect(owner.heading('console-sign-in:lock.title')).toBeVisible();
      await expectSound(page);
      expect(errors).toEqual([]);
    });
  });
}
