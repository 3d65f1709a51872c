import { mkdir, writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import JSZip from 'jszip';
import sharp from 'sharp';
import { workbook } from '#api/features/import/testing.ts';
import { expectSound } from './steps/checks.ts';
import { openConsole } from './steps/desk.ts';
import { pagesOf } from './steps/pdf.ts';
import { visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

const YEAR = new Date().getFullYear();
const FATHERS_PHONE = '9000510002';

function sheet(letter: string, people: Record<string, string>[]) {
  const rows = people.map((differences, at) => ({
    'नोंदणी क्र.': `${letter}-${501 + at}`,
    नाव: '',
    'जन्म तारीख': `1/1/${YEAR - 27}`,
    धर्म: 'हिंदू',
    // No one in the demo has this caste.
    जात: 'भंडारी',
    'वैवाहिक स्थिती': 'अविवाहित',
    मोबाईल: `900052000${at}`,
    मुदत: `31/12/${YEAR + 1}`,
    शेरा: '',
    ...differences,
  }));
  return [['शुभविवाह केंद्र'], Object.keys(rows[0]), ...rows.map((row) => Object.values(row))];
}

const SUITABLE = ['Reva Kirve', 'Ira Mayekar', 'Isha Surve', 'Tara Pednekar', 'Anvi Keer'];
const REGISTER = {
  वर: sheet('B', [
    {
      नाव: 'चि. Omkar Tembhe',
      'जन्म तारीख': `1/1/${YEAR - 30}`,
      मोबाईल: `9000510001 / ${FATHERS_PHONE}`,
    },
  ]),
  वधू: sheet('G', [
    ...SUITABLE.map((name) => ({ नाव: name })),
    // The newest come first among equals, so each of these would be offered before those.
    { नाव: 'Gargi Tembhe', मोबाईल: '9000510001' },
    { नाव: 'Mira Nagvekar', शेरा: 'लग्न ठरले' },
    { नाव: 'Veda Todankar', मुदत: `1/1/${YEAR - 1}` },
    { नाव: 'Uma Bhatkar', 'जन्म तारीख': `1/1/${YEAR - 45}` },
    { नाव: 'Rama Vaze', जात: 'ब्राह्मण' },
  ]),
};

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

test('an owner brings a register in and lists it, and a clerk hands a father five biodatas', async ({
  page,
}, testInfo) => {
  // Each reading of a file starts a process.
  test.slow();
  const { t, button, link, field, checkbox, dialog } = visitorAt(page);
  const named = (name: string) => page.getByRole('button', { name, exact: true }).first();
  const asFile = (name: string, buffer: Buffer) => ({ name, mimeType: '', buffer });
  async function choose(label: string, files) {
    const chooser = page.waitForEvent('filechooser');
    await named(label).click();
    await (await chooser).setFiles(files);
  }

  await test.step('the workbook comes in whole', async () => {
    await openConsole(page, 'owner', '/admin/import');
    await choose('Choose a file', asFile('register.xlsx', await workbook(REGISTER)));
    await named('Import (11)').click();
    await dialog.getByRole('button', { name: 'Import (11)' }).click();
    await named('Add photos').click();
  });

  await test.step('photos come from a ZIP file that is cut short, and then a folder', async () => {
    const [large, small] = await Promise.all([picture(40), picture(1)]);
    const files = {
      'G-501 (2).JPG': large,
      'g502.jpg': small,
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
    await writeFile(`${folder}/G-503.jpg`, small);
    const zipped = await zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });

    const photos = page.getByRole('region', { name: 'Photos' });
    await choose('Choose a ZIP file', asFile('photos.zip', zipped));
    await expect(photos.getByRole('listitem')).toHaveText(/9000510001.jpg.*Omkar.*Gargi/);
    await page.route('**/photos/add', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await named('Add the photos (2)').click();
    await named('Add the photos (1)').click();
    await expect(photos).toContainText('Photos added1Added before1');
    await choose('Choose a folder', folder);
    await named('Add the photos (1)').click();
    await expect(photos).toContainText('Photos added1Added before2');
    await expectSound(page);
  });

  await test.step('everyone is listed but the engaged and the lapsed', async () => {
    await named('List everyone whose form is on file').click();
    await field('console-listing:consent').selectOption('paper');
    await field('console-listing:documentSeen').selectOption('aadhaar');
    await button('console-listing:start').click();
    await expect(dialog).toContainText('Now listed: 9 of 11');
    await expect(dialog.getByRole('listitem')).toHaveText(/Mira Nagvekar.*लग्न ठरले/);
    await expect(dialog).toContainText(`${t('review:gap.membership')} (1)`);
  });

  await test.step("a clerk finds the son by his father's phone, and prints five matches", async () => {
    await openConsole(page, 'support', '/admin/members');
    await page.getByRole('searchbox').fill(FATHERS_PHONE);
    await expect(page.locator('tbody tr')).toHaveCount(1);
    await page.getByRole('link', { name: 'Omkar Tembhe' }).click();
    await link('console-introductions:findMatches').click();

    const picks = checkbox('console-matches:pick');
    await expect(picks).toHaveCount(5);
    for (const pick of await picks.all()) await pick.check();
    await button('console-matches:printOrSave').click();
    await expect(field('console-print:language')).toHaveValue('mr');
    await expect(dialog.getByRole('article')).toHaveAttribute('lang', 'mr');
    await page.evaluate(
      () => (window.print = () => document.body.setAttribute('data-sent-to-printer', '')),
    );
    await button('console-print:print').click();
    await expect(page.locator('[data-sent-to-printer]')).toBeAttached();

    const pages = await pagesOf(await page.pdf({ preferCSSPageSize: true }));
    const names = pages.map((text) => SUITABLE.filter((name) => text.includes(name)).join());
    expect(names.toSorted()).toEqual(SUITABLE.toSorted());
    expect(pages.join()).not.toMatch(/90005 ?2000/);
    await expect(page.locator('[data-printed=whole] article img[src*="/"]')).toHaveCount(3);

    await button('ui:close').click();
    await link('console-matches:memberPage').click();
    const introductions = page.getByRole('region', { name: t('console-introductions:title') });
    await expect(introductions.getByRole('listitem')).toHaveCount(5);
  });
});
