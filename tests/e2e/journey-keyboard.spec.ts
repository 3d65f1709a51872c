import { expect } from '@playwright/test';
import { findByNameAgeAndIncome, revealNumber } from './steps/finding.ts';
import { keyboard } from './steps/hands.ts';
import { fillInDetails, signUpAndPay, uploadAndSubmit } from './steps/joining.ts';
import { inventPerson } from './steps/people.ts';
import { decide, memberWhoIs } from './steps/shortcuts.ts';
import { visitorAt } from './steps/visitor.ts';
import { expectAwake } from './steps/waking.ts';
import { test } from './support/test.ts';

test('a member goes the whole way by keyboard alone', async ({ demo, page }) => {
  const person = inventPerson();
  const groom = await memberWhoIs(demo, 'approved', inventPerson('Male'));
  const she = visitorAt(page, 'en', keyboard);

  await page.goto('/');
  await signUpAndPay(she, person);
  await fillInDetails(she, person);
  await uploadAndSubmit(she, person);

  await decide(demo, person, 'ACTIVE');
  await page.reload();
  await expectAwake(page);
  await findByNameAgeAndIncome(she, groom);
  await revealNumber(she, groom);
  await page.keyboard.press('Escape');
  await expect(she.button('portal-profile:call')).toBeFocused();

  await she.press(she.button('portal-profile:back'));
  await expect(page.getByRole('link', { name: groom.fullName })).toBeFocused();

  await she.press(she.button('portal-app:menu.label'));
  await expect(she.menuItem('portal-app:menu.account')).toBeFocused();
  await page.keyboard.press('End');
  await expect(she.menuItem('portal-app:menu.signOut')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(she.heading('portal-public:hero.title')).toBeVisible();
});
