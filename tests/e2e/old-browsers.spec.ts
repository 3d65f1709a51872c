import { expect } from '@playwright/test';
import { expectSound } from './steps/checks.ts';
import { call } from './steps/desk.ts';
import { DEMO_MAN } from './steps/people.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

test.use(PHONE);

test('a browser that is too old is told so in three languages, with no script', async ({
  page,
}) => {
  await page.route('**/*.js', (route) => route.abort());
  const notice = page.locator('#old-browser');
  for (const path of ['/', '/auth', '/admin']) {
    const html = await (await page.goto(path)).text();
    await expect(notice).toBeAttached();
    await expect(notice).toBeHidden();

    // Safari 15.3 and Chrome 98 skip the rule that they do not know.
    await page.setContent(html.replaceAll('@layer', '@unknown'));
    await expect(notice).toBeInViewport({ ratio: 1 });
    await expect(notice.locator('p')).toHaveText([/too old.*15\.4/, /पुराना.*15\.4/, /जुना.*15\.4/]);
  }
});

test('a menu is out of the way until it is opened, and closes in every usual way', async ({
  page,
}) => {
  const he = visitorAt(page);
  await call(page.request, '/user/login', DEMO_MAN);
  await page.goto('/account');
  const [button, menu] = [he.button('portal-app:menu.label'), page.getByRole('menu')];
  const ways = [
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('Tab'),
    () => page.touchscreen.tap(8, 700),
    () => he.menuItem('portal-app:nav.about').click(),
  ];
  for (const close of ways) {
    await expect(menu).toBeHidden();
    await button.click();
    await expect(menu).toBeInViewport({ ratio: 1 });
    await expect(he.menuItem('portal-app:menu.account')).toBeFocused();
    if (close === ways[0]) await expectSound(page);
    await close();
    await expect(button).toHaveAttribute('aria-expanded', 'false');
  }
  await expect(page).toHaveURL('/about');
});
