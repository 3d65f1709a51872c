import { expect } from '@playwright/test';
import { DEMO_LOGINS } from '#api/demo/seed/logins.ts';
import { ESSENTIALS } from '#api/testing/office-profiles.ts';
import { expectSound } from './steps/checks.ts';
import { deskAt, openConsole } from './steps/desk.ts';
import { test } from './support/test.ts';
import { addYears, dayInIndia } from '#shared/domain/calendar.ts';

test('an owner merges two records, the family takes over by a code, and a second person confirms', async ({
  page,
  demo,
}) => {
  const { button, dialog } = deskAt(page);
  const owner = await demo.staff(DEMO_LOGINS.owner);
  const register = (oldNumber: string, details: object) =>
    owner.must('/admin/user/create', {
      mobileNumber: '020 2445 0001',
      oldNumber,
      userDetails: { personalDetails: { ...ESSENTIALS, ...details } },
    });
  const kept = await register('V-12', {});
  const repeat = await register('V-40', { lastName: 'Saathe', motherTongue: 'Marathi' });
  const paidUntil = dayInIndia(addYears(Date.now(), 1));
  const attested = { consent: 'paper', documentSeen: 'aadhaar', paidUntil };
  await owner.must('/admin/users/list', { userIds: [kept.id], ...attested });

  await openConsole(page, 'owner', `/admin/userInfo?id=${kept.id}`);
  await button('More').click();
  await page.getByRole('menuitem', { name: 'Merge with another record' }).click();
  await dialog.getByRole('button', { name: repeat.profileNumber }).click();
  await expect(dialog.locator('del')).toHaveText('Saathe');
  await expectSound(page);
  await button(`Merge into ${kept.profileNumber}`).click();
  await expect(dialog).toBeHidden();

  await openConsole(page, 'support', `/admin/userInfo?id=${repeat.id}`);
  await button('Invite by phone').click();
  const code = await dialog.locator('code').innerText();

  await page.goto(`/welcome#code=${code}`);
  await page.getByLabel('Mobile number').fill('9000500009');
  await page.getByLabel('Choose a password').fill('mango-Tree-42');
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await button('Agree and continue').click();
  await expect(page).toHaveURL(/\/home/);
  await page.goto('/account');
  await expect(page.getByText('Our office will ring you')).toBeVisible();

  await openConsole(page, 'reviewer', '/admin/confirmations');
  await expect(page.getByText('They want to log in with')).toBeVisible();
  await expectSound(page);
  await button('It was the family').last().click();
  await button('Confirm').click();
  await expect(page.getByText('They want to log in with')).toHaveCount(0);
  const family = await demo.member('9000500009', 'mango-Tree-42');
  expect(await family.must('/user/info')).toMatchObject({ id: kept.id, state: 'active' });
});
