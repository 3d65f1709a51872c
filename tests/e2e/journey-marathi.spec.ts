import { expect } from '@playwright/test';
import { errorsOn, expectNoSidewaysScroll } from './steps/checks.ts';
import { findByNameAgeAndIncome, revealNumber } from './steps/finding.ts';
import { DEVANAGARI, fillInDetails, signUpAndPay, uploadAndSubmit } from './steps/joining.ts';
import { inventPerson } from './steps/people.ts';
import { decide, memberWhoIs } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

test.use({ ...PHONE, demoRuns: 'asCommand' });

test('a parent goes the whole way in Marathi on a small phone', async ({ demo, page }) => {
  const daughter = inventPerson();
  const groom = await memberWhoIs(demo, 'approved', inventPerson('Male'));
  const parent = visitorAt(page, 'mr');
  const errors = errorsOn(page);

  await page.goto('/');
  await visitorAt(page).field('ui:language').selectOption('mr');
  await signUpAndPay(parent, daughter);
  await fillInDetails(parent, daughter, DEVANAGARI);
  await uploadAndSubmit(parent, daughter);
  await expect(parent.text('portal-card:photo.afterApproval').first()).toBeVisible();
  await expectNoSidewaysScroll(page);

  await decide(demo, daughter, 'ACTIVE');
  await page.reload();
  await findByNameAgeAndIncome(parent, groom);
  await revealNumber(parent, groom);
  await expectNoSidewaysScroll(page);

  // What was chosen in Marathi is stored so that a filter in any language finds it.
  const { userData } = await groom.api.must('/user/getProfile', {
    fullName: daughter.lastName,
    caste: 'Maratha',
  });
  expect(userData).toMatchObject([
    {
      userDetails: {
        personalDetails: { religion: 'Hindu', caste: 'Maratha', dateOfBirth: daughter.dateOfBirth },
        basicDetails: { income: 750_000, heightCm: 163 },
        addressDetails: { city: 'पुणे' },
      },
    },
  ]);
  const info = await (await page.request.get('/api/user/info')).json();
  expect(info.data.language).toBe('mr');
  expect(errors).toEqual([]);
});
