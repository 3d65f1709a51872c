import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { errorsOn, expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { call, openConsole } from './steps/desk.ts';
import { test } from './support/test.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function printedText(page: Page) {
  await page.emulateMedia({ media: 'print' });
  const text = await page.locator('body').innerText();
  await page.emulateMedia({ media: 'screen' });
  return text;
}

test('a cheque is recorded, printed, refunded and exported, and the member sees both papers', async ({
  page,
}) => {
  const account = { mobileNumber: '9000500077', email: 'cheque@example.com' };
  const { id } = await call(page.request, '/user/create', { ...account, password: DEMO_PASSWORD });
  await openConsole(page, 'owner', `/admin/userInfo?id=${id}`);
  const dialog = page.getByRole('dialog');

  await button(page, 'Record a payment').click();
  await dialog.getByRole('radio', { name: 'Cheque' }).check();
  await button(page, 'Record the payment').click();
  await expect(dialog).toContainText('This field is required');
  await expectAccessible(page);
  await dialog.getByLabel('Reference').fill('004512');
  await button(page, 'Record the payment').dblclick();
  await expect(dialog.getByRole('row', { name: /Total received/ })).toContainText('₹701.00');
  expect(await printedText(page)).toMatch(/^Sobat Demo Marriage Bureau.*004512.*charged\.$/s);

  await page.goto('/admin/payments?search=004512');
  await button(page, 'Refund').click();
  await dialog.getByRole('radio', { name: 'A mistake' }).check();
  await button(page, 'Record the refund').click();
  await expect(page.locator('tbody tr')).toHaveText([/Refunded/]);
  await expect(page.getByText(/^Income in/)).toHaveText('Income in this list: ₹0');
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/,701,701.*,-701,-701/s);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/account');
  await page.getByRole('link', { name: /^Refund receipt/ }).click();
  await expect(page.getByRole('row', { name: /Total refunded/ })).toContainText('₹701.00');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: 'All payments' }).click();
  await page.getByRole('link', { name: /^Receipt R/ }).click();
  await expect(page.getByRole('main').getByRole('article')).toContainText('Cheque');
});

test('an owner adds a plan that a member takes, and cancels a clerk’s odd slip', async ({
  page,
  demo,
}) => {
  const errors = errorsOn(page);
  const owner = await demo.staff(DEMO_LOGINS.owner);
  await owner.must('/admin/plans/save', {
    name: { en: 'Brides', mr: 'वधूंसाठी' },
    price: 0,
    months: 12,
    genders: ['Female'],
  });
  await openConsole(page, 'owner', '/admin/plans');
  const dialog = page.getByRole('dialog');
  await button(page, 'Add a plan').click();
  await dialog.getByLabel('Name in English').fill('Lifelong');
  await dialog.getByLabel('Price').fill('5,001');
  await dialog.getByLabel('Until marriage').check();
  await expectAccessible(page);
  await button(page, 'Save the plan').click();
  await expect(page.getByRole('row', { name: /Lifelong/ })).toContainText('₹5,001Until marriage');

  for (const path of ['/', '/terms', '/refund_policy']) {
    expect(await (await page.request.get(path)).text()).not.toMatch(/₹701|One fee|a year/);
  }
  await page.goto('/');
  await expect(page.getByText('to choose from')).toBeVisible();
  const account = { mobileNumber: '9000500078', email: 'plan@example.com' };
  const { id } = await call(page.request, '/user/create', { ...account, password: DEMO_PASSWORD });

  await openConsole(page, 'support', `/admin/userInfo?id=${id}`);
  await button(page, 'Record a payment').click();
  await dialog.getByRole('radio', { name: /Lifelong/ }).check();
  await expect(dialog.getByLabel('Amount')).toHaveValue('5001');
  await dialog.getByLabel('Amount').fill('501');
  await button(page, 'Record the payment').click();
  await expect(dialog).toContainText('The amount is ₹501, but the plan costs ₹5,001.');
  await dialog.getByLabel('Why it is right').fill('A concession');
  await button(page, 'Confirm and record').click();
  await expect(dialog.getByRole('article')).toContainText('Lifelong (Until marriage)');
  await page.goto('/account');
  await expect(page.getByText('Paid until marriage')).toBeVisible();

  await openConsole(page, 'owner', `/admin/payments?userId=${id}`);
  await button(page, 'Cancel entry').click();
  await dialog.getByLabel('Reason').fill('The wrong person');
  await button(page, 'Cancel the entry').click();
  await expect(page.locator('tbody tr')).toHaveText([/Cancelled/]);
  await openConsole(page, 'support', '/admin/cash');
  await expect(page.getByRole('row', { name: /₹501/ })).toContainText('Cancelled');
  await expectAccessible(page);
  expect(await printedText(page)).toMatch(/^Nitin Bagwe.*Handed over by/s);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/payment');
  await page.getByRole('radio', { name: /Lifelong/ }).check();
  await expect(button(page, 'Pay ₹5,001')).toBeVisible();
  await page.getByRole('radio', { name: /Brides: Free/ }).check();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, 'Start the free plan').click();
  await expect(page).not.toHaveURL(/payment/);
  expect(errors.filter((error) => !error.includes('409'))).toEqual([]);
});
