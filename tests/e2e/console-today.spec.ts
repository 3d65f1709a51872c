import { expect } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { openConsole } from './steps/desk.ts';
import { PHONE } from './steps/visitor.ts';
import { test } from './support/test.ts';

test('a clerk goes from the dashboard to an interest, and hands the next call to a colleague', async ({
  page,
}) => {
  await openConsole(page, 'support', '/admin/home');
  await page.getByRole('link', { name: /Interests waiting for the office/ }).click();
  const interests = page.getByRole('region', { name: 'Interests waiting' }).getByRole('listitem');
  const family = await interests.first().getByRole('link').first().innerText();
  const row = interests.filter({ hasText: family });
  await row.getByRole('button', { name: 'Log a call' }).click();

  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('No answer').check();
  await dialog.getByLabel('What was said').fill('Try after six');
  await dialog.getByLabel('Who is to ring').selectOption({ label: 'Meera Phadnis' });
  await expectAccessible(page);
  const address = await row.getByRole('link').first().getAttribute('href');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();
  await expect(row).toHaveCount(0);

  await page.setViewportSize(PHONE.viewport);
  await expectNoSidewaysScroll(page);
  await page.goto(address);
  const calls = page.getByRole('region', { name: 'Calls and follow-ups' });
  await expect(calls).toContainText('Meera Phadnis');
  await expect(calls).toContainText('No answer · “Try after six”');
  await calls.getByRole('button', { name: 'Log a call' }).last().click();
  await dialog.getByLabel('The family accepts').check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(calls).toContainText('The family accepts');
  await expect(calls).not.toContainText('Meera Phadnis');
});
