import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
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
