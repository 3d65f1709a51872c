import { mkdir, writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import JSZip from 'jszip';
import sharp from 'sharp';
import { expectSound } from './steps/checks.ts';
import { openConsole } from './steps/desk.ts';
import { test } from './support/test.ts';

const REGISTER = `Reg No,Name,Gender,DOB,Marital status,Mobile,City,Paid till
Z-501,Gargi Tembhe,F,18/04/1996,Single,9000510001,Pune,31/12/2099
Z-502,Omkar Tembhe,M,07/05/1992,Single,9000510001,Pune,
Z-503,Reva Kirve,F,19/04/1996,Single,9000510003,Pune,`;

const picture = (sigma: number) =>
  sharp({
    create: {
      width: 900,
      height: 1400,
      channels: 3,
      noise: { type: 'gaussian', mean: 128, sigma },
    },
  })
    .jpeg({ quality: 95 })
    .toBuffer();

test('an owner imports, adds photos, lists, updates and undoes', async ({ page }, testInfo) => {
  // Each reading of a file starts a process.
  test.slow();
  const button = (name: string) => page.getByRole('button', { name, exact: true }).first();
  const dialog = page.getByRole('dialog');
  const photos = page.getByRole('region', { name: 'Photos' });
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

  const [large, small] = await Promise.all([picture(40), picture(1)]);
  const files = {
    'Z-501 (2).JPG': large,
    'z503.jpg': small,
    '9000510001.jpg': small,
    'Thumbs.db': 'x',
  };
  const zip = new JSZip();
  const folder = testInfo.outputPath('photos');
  await mkdir(folder);
  for (const [name, content] of Object.entries(files)) {
    zip.file(`फोटो/${name}`, content);
    await writeFile(`${folder}/${name}`, content);
  }
  const zipped = await zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
  await button('Add photos').click();
  await choose('Choose a ZIP file', asFile('photos.zip', zipped));
  await expect(photos.getByRole('listitem')).toHaveText(/9000510001.jpg.*Gargi.*Omkar/);
  await page.route('**/photos/add', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button('Add the photos (2)').click();
  await button('Add the photos (1)').click({ timeout: 60_000 });
  await expect(photos).toContainText('Photos added1Added before1');
  await expectSound(page);
  await choose('Choose a folder', folder);
  await expect(photos).toContainText('Added before2');

  await button('List everyone whose form is on file').click();
  await dialog.getByRole('combobox').first().selectOption('paper');
  await dialog.getByRole('combobox').last().selectOption('aadhaar');
  await dialog.locator('[type=submit]').click();
  await expect(dialog).toContainText('No membership is running');
  await page.keyboard.press('Escape');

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
