import JSZip from 'jszip';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MAX_BIODATA_BYTES, MAX_BIODATA_CHARACTERS } from '#shared/domain/biodata-files.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { drawPortrait } from '#api/demo/drawings/portrait.ts';
import {
  paragraph,
  ROWS,
  sampleBiodata,
  sheetOf,
  table,
  textBox,
  wordFile,
} from '#api/documents/biodata/testing/files.ts';
import truth from '#api/documents/biodata/testing/truth.json' with { type: 'json' };
import { blackShare } from '#api/documents/testing/inspect.ts';
import { printPdf } from '#api/documents/testing/print-card.ts';
import {
  MISPRINTED_NUMBER,
  SAMPLE_NUMBER,
  samplePicture,
} from '#api/documents/testing/sample-card.ts';
import { cutOff, pdf } from '#api/documents/testing/samples.ts';
import { member, staffMember } from '#api/testing/people.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { readSentBiodata } from './read.ts';

let site, asha;
beforeAll(async () => {
  site = await startTestSite();
  asha = await member(site, 'incomplete');
});
afterAll(() => site.close());

const PORTRAIT = await sharp(Buffer.from(drawPortrait({ seed: 3, gender: 'Male', age: 30 })))
  .resize(320, 400)
  .png()
  .toBuffer();
const TEXT = ROWS.en.map((row) => row.join(' : ')).join('\n');
const ROHAN = {
  userDetails: {
    personalDetails: { dateOfBirth: '1994-06-17' },
    basicDetails: { education: 'MBA', income: 1_200_000 },
  },
  mobileNumbers: ['9000071234'],
};

async function read(sent, caller = asha) {
  const answer = await caller.readBiodata(sent);
  expect(answer.status, answer.text).toBe(200);
  return answer.data;
}
const matching = (pattern) => expect.stringMatching(pattern);
const bytesOf = (address) => Buffer.from(address.split(',')[1], 'base64');
const pictureOf = async (rows, own = {}) => (await samplePicture(sheetOf(rows, own), 0.7)).bytes;

test.each(Object.entries(truth))('%s is read as it is written', async (name, facts) => {
  const { userDetails, mobileNumbers, original, portrait } = await read(await sampleBiodata(name));
  for (const [path, expected] of Object.entries(facts)) {
    const [group, field] = path.split('.');
    const found = field ? (userDetails[group]?.[field] ?? null) : mobileNumbers;
    const spellings = field && Array.isArray(expected) && new RegExp(expected.join('|'), 'i');
    expect(found, path).toEqual(spellings ? matching(spellings) : expected);
  }
  const isTyped = /\.(txt|docx)$/.test(name);
  expect([original.text !== null, original.pages.length]).toEqual([isTyped, isTyped ? 0 : 1]);
  // One has a grey outline where a photo would be.
  expect(portrait).toBeNull();
});

test('text gives one answer as JSON, as a field and as a file, and nothing is saved', async () => {
  const before = await allRows(site);
  const pasted = await asha.must('/biodata/read', { text: TEXT });
  expect(pasted).toMatchObject(ROHAN);
  expect(await read(TEXT)).toEqual(pasted);
  expect(await read(Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(
    pasted,
  );
  expect(await allRows(site)).toEqual(before);
  expect(site.logs.join('')).not.toContain('Kulkarni');
  expect(await read(TEXT, await staffMember(site, 'support'))).toEqual(pasted);
});

describe('a Word file', () => {
  const column = (rows, at) => rows.map((row) => paragraph(row[at])).join('');
  const pairs = (rows) => rows.map((row) => paragraph(row.join(' : '))).join('');

  test.each([
    ['all labels in one cell', table([[column(ROWS.mr, 0), column(ROWS.mr, 1)]])],
    ['a section in each cell', table([[pairs(ROWS.mr.slice(0, 6)), pairs(ROWS.mr.slice(6))]])],
    ['a text box', textBox(pairs(ROWS.mr))],
  ])('is read with %s', async (_name, body) => {
    expect(await read(await wordFile(body))).toMatchObject(ROHAN);
  });

  test('offers its portrait, and not its emblem', async () => {
    const emblem = await sharp({
      create: { width: 500, height: 500, channels: 3, background: '#f08010' },
    })
      .png()
      .toBuffer();
    const { portrait } = await read(await wordFile(pairs(ROWS.en), [emblem, PORTRAIT]));
    expect(await sharp(bytesOf(portrait)).metadata()).toMatchObject({ width: 320, height: 400 });
  });

  test('that holds only a picture of the page is read as that picture', async () => {
    const reading = await read(await wordFile(paragraph('Biodata'), [await pictureOf(ROWS.en)]));
    expect(reading).toMatchObject({ ...ROHAN, original: { text: null } });
  });
});

test('light print on a dark page is read on its side and tilted, and its portrait is cut out', async () => {
  const page = await sharp(await pictureOf(ROWS.mr, { paper: '#4a0d1c', ink: '#f6e3a8' }))
    .composite([{ input: PORTRAIT, left: 350, top: 800 }])
    .toBuffer();
  const reading = await read(
    await sharp(page).rotate(94, { background: '#8a8a80' }).webp().toBuffer(),
  );
  expect(reading).toMatchObject(ROHAN);
  const shown = await sharp(bytesOf(reading.original.pages[0])).metadata();
  expect(shown.height).toBeGreaterThan(shown.width);
  const { width, height } = await sharp(bytesOf(reading.portrait)).metadata();
  expect(Math.hypot(width - 320, height - 400)).toBeLessThan(25);
});

test("a PDF's own text is taken as certain", async () => {
  const { bytes } = await printPdf(sheetOf(ROWS.en));
  const { reading, lines } = await readSentBiodata(site.app, bytes);
  expect(reading).toMatchObject({ ...ROHAN, unsure: [] });
  expect(lines.filter(({ text }) => text)).toEqual(
    ROWS.en.map((row) => ({ text: row.join('\t') })),
  );
});

test.each([
  ['picture', (sheet) => samplePicture(sheet, 0.7)],
  ['PDF', printPdf],
])('masking a %s hides its Aadhaar number and QR code, and nothing else', async (_name, print) => {
  const codes = [{ text: 'An invented code', x: 900, y: 1400, side: 300 }];
  const sheet = sheetOf([...ROWS.en, ['Aadhaar', SAMPLE_NUMBER]], { codes });
  sheet.texts.at(-1).isSecret = true;
  const { bytes, places } = await print(sheet);
  const { reading, lines, pages } = await readSentBiodata(site.app, bytes, { masked: true });
  expect(await blackShare(pages[0], [...places.secret, ...places.codes])).toBeGreaterThan(0.99);
  expect(JSON.stringify([lines, reading.unread, reading.sources])).not.toContain(
    SAMPLE_NUMBER.slice(0, 9),
  );
  expect(await read(pages[0])).toMatchObject(ROHAN);
});

test('a pictured number that fails its check is masked in the text too', async () => {
  const { unread } = await read(
    await pictureOf([...ROWS.en, [''], [''], ['Card', MISPRINTED_NUMBER]]),
  );
  expect(unread.join()).toContain(`XXXX XXXX ${MISPRINTED_NUMBER.slice(-4)}`);
});

describe('a refusal names its cause', () => {
  const KRUTI_DEV =
    "uke % jkgqy 'kekZ\ntUe frfFk % 12-05-1995\nf'k{kk % ch-,-\nfirk dk uke % Jh jes'k 'kekZ";
  const compoundFile = (stream) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')], 2048);
  const zipOf = (name, bytes) =>
    new JSZip().file(name, bytes).generateAsync({ type: 'nodebuffer' });

  test.each([
    ['no text', '  ', 'VALIDATION_FAILED'],
    ['an empty file', Buffer.alloc(0), 'FILE_EMPTY'],
    ['a long text', 'a'.repeat(MAX_BIODATA_CHARACTERS + 1), 'BIODATA_TOO_LONG'],
    ['a longer text', 'क'.repeat(50_000), 'BIODATA_TOO_LONG'],
    ['a large file', Buffer.alloc(MAX_BIODATA_BYTES + 1), 'BIODATA_TOO_LARGE'],
    ['a program', Buffer.concat([Buffer.from('MZ')], 2048), 'BIODATA_TYPE_UNSUPPORTED'],
    ['a spreadsheet', zipOf('xl/workbook.xml', '<workbook/>'), 'BIODATA_TYPE_UNSUPPORTED'],
    ['an old Word file', compoundFile('WordDocument'), 'BIODATA_OLD_WORD'],
    ['a locked Word file', compoundFile('EncryptedPackage'), 'BIODATA_LOCKED'],
    ['a ZIP bomb', wordFile(' '.repeat(8 * 2 ** 20)), 'BIODATA_TOO_LONG'],
    ['half a Word file', wordFile(paragraph(TEXT)).then(cutOff), 'FILE_CORRUPT'],
    ['pasted Kruti Dev', KRUTI_DEV, 'BIODATA_OLD_FONT'],
    ['Kruti Dev in Word', wordFile(paragraph(KRUTI_DEV)), 'BIODATA_OLD_FONT'],
    ['a locked PDF', pdf({ password: 'secret' }), 'BIODATA_LOCKED'],
    ['five pages', pdf({ pages: 5 }), 'FILE_TOO_MANY_PAGES'],
    ['a portrait alone', PORTRAIT, 'BIODATA_NO_PRINT'],
  ])('for %s', async (_name, sent, code) => {
    const answer = await asha.readBiodata(await sent);
    expect(answer.code).toBe(code);
    expect(answer.data.message).not.toContain('{{');
  });

  test('in each language', async () => {
    const messages = [];
    for (const language of LANGUAGES) {
      const caller = site.as(asha.token, { 'Accept-Language': language });
      messages.push((await caller.readBiodata(KRUTI_DEV)).data.message);
    }
    expect(new Set(messages.filter((message) => message.includes('Kruti Dev'))).size).toBe(3);
  });
});

test('a member who has sent 120 files in an hour can still paste text', async () => {
  const meera = await member(site, 'incomplete');
  for (let sent = 0; sent < 120; sent++) await read(Buffer.from('Name: Meera'), meera);
  expect((await meera.readBiodata(Buffer.from(TEXT))).code).toBe('RATE_LIMITED');
  expect(await read(TEXT, meera)).toMatchObject(ROHAN);
});
