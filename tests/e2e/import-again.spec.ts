import { expect } from '@playwright/test';
import { call, openConsole } from './steps/desk.ts';
import { test } from './support/test.ts';

const REGISTER = `Reg No,Name,Gender,DOB,Marital status,Mobile,City,Paid till
Z-501,Gargi Tembhe,F,18/04/1996,Single,9000510001,Pune,31/12/2099
Z-502,Omkar Tembhe,M,07/05/1992,Single,9000510001,Pune,
Z-503,Reva Kirve,F,19/04/1996,Single,9000510003,Pune,`;

test('an owner updates people by a later import, and undoes both', async ({ page }) => {
  // Each reading of a file starts a process.
  test.slow();
  const button = (name: string) => page.getByRole('button', { name, exact: true }).first();
  const dialog = page.getByRole('dialog');
  async function choose(label: string, files) {
    const chooser = page.waitForEvent('filechooser');
    await button(label).click();
    await (await chooser).setFiles(files);
  }
  const asFile = (name: string, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });
  async function confirmImport(count: number) {
    await button(`Import (${count})`).click({ timeout: 60_000 });
    await dialog.getByRole('button', { name: `Import (${count})` }).click();
    await expect(dialog).toBeHidden({ timeout: 60_000 });
  }

  await openConsole(page, 'owner', '/admin/import');
  await choose('Choose a file', asFile('register.csv', REGISTER));
  await confirmImport(3);

  const { imports } = await call(page.request, '/admin/imports');
  await call(page.request, '/admin/users/list', {
    filters: { fromImport: imports[0].id },
    consent: 'paper',
    documentSeen: 'aadhaar',
  });

  await choose('Choose again', asFile('later.csv', REGISTER.replace('03,Pune', '03,Wai')));
  await expect(page.getByText('Pune → Wai')).toBeVisible({ timeout: 60_000 });
  await confirmImport(1);
  await button('Undo').click();
  await dialog.getByRole('button', { name: 'Undo this import' }).click();
  await expect(dialog).toContainText('People for whom it is undone: 1');
  await page.keyboard.press('Escape');

  await page
    .getByRole('listitem')
    .filter({ hasText: 'register.csv' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await dialog.getByRole('button', { name: 'Undo this import' }).click();
  await expect(dialog.getByRole('listitem').first()).toHaveText(/Gargi.*listed since/);
  await page.keyboard.press('Escape');
  await page.getByRole('listitem').filter({ hasText: 'register.csv' }).getByRole('link').click();
  await expect(page.locator('tbody tr')).toHaveCount(3);
});
