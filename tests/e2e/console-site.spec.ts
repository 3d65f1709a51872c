import { expect, type Page } from '@playwright/test';
import { DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { picture } from '#api/documents/testing/samples.ts';
import { expectSound } from './steps/checks.ts';
import { call, openConsole } from './steps/desk.ts';
import { test } from './support/test.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

test('an owner changes the name, logo and fee, and a member is told before paying', async ({
  page,
  context,
}) => {
  const account = { mobileNumber: '9000500078', email: 'fee@example.com' };
  await call(page.request, '/user/create', { ...account, password: DEMO_PASSWORD });
  const portal = await context.newPage();
  await portal.goto('/payment');
  await expect(portal.getByRole('button', { name: /₹701/ })).toBeVisible();

  await openConsole(page, 'owner', '/admin/site');
  await field(page, 'Site name').fill('Reshim Gathi');
  await field(page, 'Support phone').fill('2000 0000');
  await button(page, 'Save changes').click();
  await expect(page.getByText(/with its STD code/)).toBeVisible();
  await field(page, 'Support phone').fill('020 2000 0000');

  // Another owner saves first: nothing typed is lost, and their change shows.
  await call(page.request, '/admin/site/save', { version: 0, jurisdiction: 'Nashik' });
  await button(page, 'Save changes').click();
  await expect(page.getByText(/Another owner changed/)).toBeVisible();
  await expect(field(page, 'Courts for disputes')).toHaveValue('Nashik');
  await expect(field(page, 'Site name')).toHaveValue('Reshim Gathi');
  await expectSound(page);

  await page.getByRole('button', { name: /Use the default.*Courts/ }).click();
  await field(page, 'Yearly fee').fill('1,100/-');
  await button(page, 'Save changes').click();
  await expect(page.getByRole('dialog')).toContainText('from ₹701 to ₹1,100');
  await button(page, 'Change the fee').click();
  await expect(page).toHaveTitle(/Reshim Gathi/);
  await expect(field(page, 'Yearly fee')).toHaveValue('1100');
  await expect(field(page, 'Courts for disputes')).toHaveValue('Pune, Maharashtra');
  await expect(page.getByText('Set here')).toHaveCount(3);

  const buffer = await picture(200, 200).png().toBuffer();
  await page.locator('[type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  const logoOn = (shown: Page) => shown.locator('header img[src^="/api/site/logo"]');
  await expect(logoOn(page)).toHaveJSProperty('naturalWidth', 128);

  await portal.getByRole('button', { name: /₹701/ }).click();
  await expect(portal.getByText(/fee has changed to ₹1,100/)).toBeVisible();
  await expect(portal.getByRole('button', { name: /₹1,100/ })).toBeVisible();
  await portal.goto('/contact');
  await expect(portal).toHaveTitle(/Reshim Gathi/);
  await expect(logoOn(portal)).toHaveJSProperty('naturalWidth', 128);

  await page.goto('/admin/audit');
  await expect(page.getByText(/Yearly fee · ₹701 → ₹1,100/)).toBeVisible();
});
