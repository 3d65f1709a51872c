import { expect } from '@playwright/test';
import { expectSound } from './steps/checks.ts';
import { openConsole } from './steps/desk.ts';
import { test } from './support/test.ts';

const FILE = `Members of Shubh Vivah
Name;Sampark;DOB;Height;Paid till
Anagha Ram Kelkar;9000500001;25/06/1995;5.1;31/12/2099
Too Young;9000500002;01/01/2020;;`;

test('an owner imports a sheet, and a member with no email takes her account over', async ({
  page,
}) => {
  // Each of its three readings starts a process.
  test.slow();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await openConsole(page, 'owner', '/admin/import');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'members.csv', mimeType: 'text/csv', buffer: Buffer.from(FILE) });
  await page.getByLabel('Meaning of Sampark').selectOption('mobileNumber');
  await expect(page.getByRole('listitem').filter({ hasText: 'Row 4' })).toContainText('Refused', {
    timeout: 60_000,
  });
  await expectSound(page);

  await button('Import (1)').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Import (1)' }).click();
  await button('Invite by phone').click();
  const code = await page.getByRole('dialog').locator('code').innerText();

  await page.goto('/welcome');
  await page.getByLabel('Invitation code').fill(code);
  await button('Continue').click();
  await page.getByLabel('Email', { exact: true }).fill('anagha@example.com');
  await page.getByLabel('Choose a password').fill('mango-Tree-42');
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await expectSound(page);
  await button('Agree and continue').click();

  await expect(page.getByLabel('Last name', { exact: true })).toHaveValue('Kelkar');
  await expect(page.getByLabel('Date of birth')).toHaveValue('25/06/1995');
});
