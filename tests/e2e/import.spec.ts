import { expect } from '@playwright/test';
import { expectSound } from './steps/checks.ts';
import { openConsole } from './steps/desk.ts';
import { test } from './support/test.ts';

const FILE = `Members of Shubh Vivah
Name;Sampark;DOB;Height;Paid till;Marital status
Anagha Ram Kelkar;9000500001;25/06/1995;5.1;31/12/2099;Fresh
Too Young;9000500002;01/01/2020;;;`;

test('an owner imports a sheet, and a member with no email takes her account over', async ({
  page,
}) => {
  // Each of its readings starts a process.
  test.slow();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await openConsole(page, 'owner', '/admin/import');
  await page
    .locator('input[accept*=csv]')
    .setInputFiles({ name: 'members.csv', mimeType: 'text/csv', buffer: Buffer.from(FILE) });
  await page.getByLabel('Meaning of Sampark').selectOption('mobileNumber');
  const refused = page.getByRole('group').filter({ hasText: 'Refused · 1' });
  await expect(refused).toContainText('Row 4', { timeout: 60_000 });
  await page.getByLabel('Gender is not given').selectOption('Female');
  await page.getByLabel('what does “Fresh” mean?').selectOption('Single');
  const download = page.waitForEvent('download');
  await button('Download to correct').click();
  const workbook = await (await download).path();
  const chooser = page.waitForEvent('filechooser');
  await button('Bring it back').click();
  await (await chooser).setFiles(workbook);
  await expect(page.getByLabel('Meaning of What to correct')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('Women: 2')).toBeVisible();
  await expect(page.getByText('With a gap to fill')).toBeHidden();
  await expectSound(page);

  await button('Import (1)').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Import (1)' }).click();
  await expect(page.getByRole('dialog')).toBeHidden({ timeout: 60_000 });
  await page.goto('/admin/members?fullName=9000500001');
  await page.getByRole('link', { name: 'Anagha Ram Kelkar' }).click();
  await button('Invite by phone').click();
  const code = await page.getByRole('dialog').locator('code').innerText();

  await page.goto('/welcome');
  await page.getByLabel('Code', { exact: true }).fill(code);
  await button('Continue').click();
  await page.getByLabel('Choose a password').fill('mango-Tree-42');
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  await expectSound(page);
  await button('Agree and continue').click();

  await expect(page.getByLabel('Last name', { exact: true })).toHaveValue('Kelkar');
  await expect(page.getByLabel('Date of birth')).toHaveValue('25/06/1995');
});
