import { readFile, writeFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import sharp from 'sharp';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import {
  BIODATA_DESIGNS,
  BIODATA_LINES,
  WORDED_FACTS,
  WORDING_LENGTHS,
} from '#shared/profile/biodata.ts';
import { FIELDS } from '#shared/profile/fields.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import { errorsOn, expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

test.use(PHONE);

const SAYALI = { mobileNumber: DEMO_LOGINS.woman, password: DEMO_PASSWORD };
const EYELASH_RA = 'र्\u200dय';

/** Prints the page, and holds the PDF to one A4 sheet in none but our own, embedded, fonts. */
async function printed(page: Page, name: string) {
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  const path = test.info().outputPath(`${name}.pdf`);
  const bytes = await page.pdf({ path, preferCSSPageSize: true });
  const source = bytes.toString('latin1');
  const fonts = [...source.matchAll(/\/FontName \/[A-Z]{6}\+([\w-]+)/g)].map(([, font]) => font);
  expect(fonts).toContain('Mukta-Regular');
  expect(fonts.filter((font) => !/^(Mukta|Martel)-/.test(font))).toEqual([]);
  expect(source.match(/\/FontFile2/g)).toHaveLength(source.match(/\/FontName/g).length);

  const pdf = await getDocument({ data: new Uint8Array(bytes) }).promise;
  expect(pdf.numPages).toBe(1);
  const sheet = await pdf.getPage(1);
  expect(sheet.view.map((points) => Math.round((points / 72) * 25.4))).toEqual([0, 0, 210, 297]);
  const { items } = await sheet.getTextContent();
  await pdf.destroy();
  return items.map((item) => item.str).join('');
}

test('a Marathi biodata is made on a phone, printed, and sent as a link', async ({
  page,
  browser,
  demo,
}) => {
  const errors = errorsOn(page);
  const { t, radio, checkbox, field, button, text, dialog } = visitorAt(page);
  const sheet = page.getByRole('article');
  await openAs(page, SAYALI, '/biodata');

  await radio('portal-biodata:language.mr').check();
  await field('portal-biodata:look.invocation').selectOption('ganesha');
  await text('portal-biodata:lines.lead').click();
  await checkbox('fields:mobileNumber_short').check();
  await checkbox('fields:income').check();
  await text('portal-biodata:wording.lead').click();
  const wording = (fact: string) =>
    page.getByRole('textbox', { name: fieldLabel(t, fact, 'biodata'), exact: true });
  await wording('fullName').fill('सायली लक्ष्मण नलावडे');
  await wording('expectations').fill(`क्षमाशील, समजून घेणा${EYELASH_RA}ा जोडीदाराची अपेक्षा`);
  await expect(text('portal-biodata:saved')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.reload();
  for (const words of ['श्री गणेशाय', 'लक्ष्मण', EYELASH_RA, 'कौटुंबिक माहिती', '90000 00012']) {
    await expect(sheet).toContainText(words);
  }
  const words = await printed(page, 'marathi');
  expect(words).toContain('90000 00012');
  expect(words).not.toContain(t('portal-biodata:title'));

  await button('portal-biodata:links.make').click();
  const url = await field('portal-biodata:links.unnamed').inputValue();
  const relative = await (await browser.newContext(PHONE)).newPage();
  const requested: string[] = [];
  relative.on('request', (request) =>
    requested.push(`${request.url()} ${request.headers().referer}`),
  );
  await relative.goto(url);
  const shared = relative.getByRole('article');
  await expect(shared).toContainText(EYELASH_RA);
  await expect(shared.getByRole('img')).toHaveJSProperty('naturalWidth', 480);
  await expect(relative.getByRole('main')).not.toContainText('90000');
  await expectNoSidewaysScroll(relative);
  await expectAccessible(relative);
  const picture = await shared.screenshot({ path: test.info().outputPath('marathi.png') });
  const { width, height } = await sharp(picture).metadata();
  expect(height / width).toBeCloseTo(297 / 210, 1);
  expect(requested.filter((line) => line.includes(new URL(url).hash.slice(1)))).toEqual([]);
  expect(requested.filter((line) => /^https?:/.test(line) && !line.startsWith(demo.url))).toEqual(
    [],
  );

  await button('portal-biodata:links.end').click();
  await button('portal-biodata:links.end', dialog).click();
  await expect(field('portal-biodata:links.unnamed')).toHaveCount(0);
  await relative.reload();
  await expect(relative.getByText(t('portal-biodata:shared.goneTitle'))).toBeVisible();
  await relative.context().close();
  expect(errors).toEqual([]);
});

/** A share sheet as strict as Safari's, which the first person to open it cancels. */
function standInForShareSheet() {
  window.shares = [];
  navigator.canShare = () => true;
  navigator.share = async (data) => {
    if (window.event?.type !== 'click') throw new DOMException('', 'NotAllowedError');
    if (window.shares.push(data) === 1) throw new DOMException('', 'AbortError');
  };
}

test('a biodata is shared as a picture or a PDF, or else downloaded', async ({ page, demo }) => {
  const errors = errorsOn(page);
  const { radio, button, text, dialog } = visitorAt(page);
  const sayali = await demo.member(SAYALI.mobileNumber);
  const { choices, facts } = await sayali.must('/user/biodata');
  const fullName = { original: facts.fullName, text: 'कु. सायली / लक्ष्मण नलावडे' };
  await sayali.must('/user/biodata/save', {
    ...choices,
    language: 'mr',
    lines: BIODATA_LINES,
    wordings: { mr: { fullName } },
  });
  await openAs(page, SAYALI, '/biodata');

  const downloading = page.waitForEvent('download');
  await button('portal-biodata:file.download.pdf').click();
  const path = test.info().outputPath('downloaded.pdf');
  await (await downloading).saveAs(path);
  const pdf = await getDocument({ data: new Uint8Array(await readFile(path)) }).promise;
  expect(pdf.numPages).toBe(1);
  await pdf.destroy();

  await page.addInitScript(standInForShareSheet);
  await page.reload();
  await button('portal-biodata:file.share.pdf').click();
  await expect(text('portal-biodata:file.hasContacts')).toBeVisible();
  await button('portal-biodata:links.share', dialog).click();
  await expectAccessible(page);
  await page.screenshot({ path: test.info().outputPath('cancelled.png') });
  await button('portal-biodata:links.share', dialog).click();
  await expect(dialog).toBeHidden();

  const small = (image) =>
    sharp(image).resize(60, 85, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  for (const design of BIODATA_DESIGNS) {
    await radio(`portal-biodata:design.${design}`).check();
    await button('portal-biodata:file.share.picture').click();
    await button('portal-biodata:links.share', dialog).click();
    await expect(dialog).toBeHidden();
    const base64 = await page.evaluate(async () => {
      const bytes = new Uint8Array(await window.shares.at(-1).files[0].arrayBuffer());
      return btoa(Array.from(bytes, (byte) => String.fromCodePoint(byte)).join(''));
    });
    const picture = Buffer.from(base64, 'base64');
    await writeFile(test.info().outputPath(`${design}.jpg`), picture);
    expect(await sharp(picture).metadata()).toMatchObject({ format: 'jpeg', width: 1588 });
    const [sent, seen] = [
      await small(picture),
      await small(await page.getByRole('article').screenshot()),
    ];
    const difference = sent.reduce((sum, level, at) => sum + Math.abs(level - seen[at]), 0);
    expect(difference / sent.length, design).toBeLessThan(8);
    if (design !== 'jasmine') continue;
    // No line has slipped out of its two columns, into the margin.
    const margin = sharp(picture).extract({ left: 1530, top: 900, width: 50, height: 500 });
    expect((await margin.raw().toBuffer()).every((level) => level > 200)).toBe(true);
  }
  await page.screenshot({ path: test.info().outputPath('buttons.png') });

  const shares = await page.evaluate(() =>
    window.shares.map(({ files, ...rest }) => ({ ...rest, names: files.map(({ name }) => name) })),
  );
  expect(shares).toEqual(
    ['pdf', 'pdf', 'jpg', 'jpg', 'jpg'].map((extension) => ({
      names: [expect.stringMatching(`^[^./]+ कु सायली लक्ष्मण नलावडे\\.${extension}$`)],
    })),
  );
  expect(errors).toEqual([]);
});

test('every design holds the longest values on one page', async ({ page, demo }) => {
  const { radio } = visitorAt(page);
  const longest = (length: number) =>
    `${'Wadgaon Mhalunge मंगळवेढा '.repeat(40).slice(0, length - 2)}Zq`;
  const sayali = await demo.member(SAYALI.mobileNumber);
  const { personalDetails, basicDetails } = (await sayali.must('/user/info')).userDetails;
  const [forty, sixty] = [longest(40), longest(60)];
  const optionalChoices = FIELDS.filter(({ kind, required }) => kind === 'choice' && !required);
  const everyChoice = Object.fromEntries(
    optionalChoices.map(({ name, choices }) => [name, choices.at(-1)]),
  );
  const everyField = Object.fromEntries(
    Object.entries(WORDING_LENGTHS).map(([fact, length]) => [fact, longest(Math.min(length, 60))]),
  );
  await sayali.must('/user/updateUser', {
    userDetails: {
      ...sampleDetails({ ...everyChoice, ...everyField }),
      personalDetails: {
        ...personalDetails,
        ...everyField,
        religion: sixty,
        caste: sixty,
        motherTongue: sixty,
      },
      basicDetails: { ...basicDetails, skinColor: forty, rashi: forty, nakshatra: forty },
    },
  });
  const { facts, choices } = await sayali.must('/user/biodata');
  const worded = WORDED_FACTS.map((fact) => [
    fact,
    { original: facts[fact], text: longest(WORDING_LENGTHS[fact]) },
  ]);
  await sayali.must('/user/biodata/save', {
    ...choices,
    language: 'en',
    invocation: 'own',
    ownInvocation: longest(80),
    lines: BIODATA_LINES,
    wordings: { en: Object.fromEntries(worded) },
  });

  await openAs(page, SAYALI, '/biodata');
  for (const design of BIODATA_DESIGNS) {
    await radio(`portal-biodata:design.${design}`).check();
    const words = await printed(page, design);
    // Each value ends in these letters: the worded ones, six others and the opening line.
    expect(words.match(/Zq/g), design).toHaveLength(WORDED_FACTS.length + 7);
    const spills = await page
      .locator('[data-fitted]')
      .evaluateAll((boxes) =>
        boxes.map(
          (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth,
        ),
      );
    expect(new Set(spills), design).toEqual(new Set([false]));
  }
});
