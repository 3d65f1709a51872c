import { expect } from '@playwright/test';
import { inventedSecureQr } from '#api/platform/aadhaar/testing/invented-codes.ts';
import { codePicture } from '#api/platform/aadhaar/testing/code-picture.ts';
import { createTestSigner } from '#api/platform/aadhaar/testing/test-signer.ts';
import { expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { deskAt, openConsole } from './steps/desk.ts';
import { decide, memberWhoIs, suspend } from './steps/shortcuts.ts';
import { test } from './support/test.ts';

test('the desk shows the code and the flags, and flagged text has a list', async ({
  demo,
  page,
}) => {
  const [banned, member] = [
    await memberWhoIs(demo, 'submitted'),
    await memberWhoIs(demo, 'submitted'),
  ];
  await suspend(demo, banned.id, 'Asked for money');
  const { personalDetails } = (await banned.api.must('/user/info')).userDetails;
  const code = inventedSecureQr(createTestSigner(), {
    name: banned.fullName,
    birth: '1970',
    gender: personalDetails.gender[0],
    photoBytes: 20,
  });
  const { url } = (await member.api.upload('document', await codePicture(code))).data;
  await member.api.must('/user/updateUser', {
    userDetails: { personalDetails: { ...personalDetails, aboutMe: 'Ring ९०००० ५४३२१' } },
    photoDetails: { adharCard: url, documentType: 'aadhaar' },
  });

  const desk = deskAt(page);
  await openConsole(page, 'reviewer', `/admin/userInfo?id=${member.id}`);
  await expect(page.getByRole('heading', { name: 'Aadhaar QR code Not verified' })).toBeVisible();
  await expect(page.getByText(`${banned.fullName} Same`)).toBeVisible();
  await expect(page.getByText('1970 (year only) Different')).toBeVisible();
  await expect(page.getByText('90000 54321')).toBeVisible();
  await expectAccessible(page);
  const flag = page.getByRole('alert').filter({ hasText: 'suspended member coming back' });
  await flag.getByRole('link', { name: banned.fullName }).click();
  await expect(page).toHaveURL(new RegExp(banned.id));

  await decide(demo, member, 'ACTIVE');
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/admin/texts');
  await expect(desk.title).toHaveText('Numbers and links');
  const row = page.getByRole('row').filter({ hasText: '90000 54321' });
  await expect(row).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await row.getByRole('button', { name: 'Leave as it is' }).click();
  await expect(row).toHaveCount(0);
});
