import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, vi } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { inflatingQr, inventedXmlQr } from '#api/platform/aadhaar/testing/invented-codes.ts';
import { blackShare } from '#api/documents/testing/inspect.ts';
import {
  MISPRINTED_NUMBER,
  SAMPLE_NUMBER,
  SAMPLE_VIRTUAL_ID,
  samplePicture,
  sampleSheet,
} from '#api/documents/testing/sample-card.ts';
import { cutOff, neverEndingPdf, pdf } from '#api/documents/testing/samples.ts';
import { man, member, staffMember, uploadSample } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows, storedFiles } from '#api/testing/snapshot.ts';

const DIGITS = SAMPLE_NUMBER.replaceAll(' ', '');
const OLD_CODE = inventedXmlQr(DIGITS, { name: 'Asha Specimen', birth: '05-06-1995', gender: 'F' });
const LONG = { timeout: 100_000 };

async function open(caller, url) {
  const response = await caller.request(url);
  const image = Buffer.from(await response.arrayBuffer());
  return {
    image,
    masking: response.headers.get('X-Masking'),
    black: (points) => blackShare(image, points),
  };
}

/** Holds a decoder's answers back, until the function that this gives is called. */
function holdBack(site, method) {
  const { decoder } = site.app;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const held = vi.fn(
    async (...args) => (await Promise.all([decoder[method](...args), released]))[0],
  );
  site.app.decoder = { ...decoder, [method]: held };
  return { held, release };
}

test('after an upload, nothing that is kept holds the number or a readable picture', async ({
  site,
}) => {
  const asha = await member(site, 'incomplete');
  const card = await samplePicture(sampleSheet({ virtualId: SAMPLE_VIRTUAL_ID, code: OLD_CODE }));
  const { data } = await asha.upload('document', card.bytes);
  await asha.must('/user/updateUser', { photoDetails: { adharCard: data.url } });

  // Even with the key, the picture gives nothing away.
  const { image, masking, black } = await open(asha, data.url);
  expect([data.masking, masking]).toEqual(['masked', 'masked']);
  expect(await black([...card.places.secret, ...card.places.codes])).toBe(1);
  const rows = await allRows(site);
  const [{ fileId, code }] = rows.document_codes;
  const facts = site.app.vault.openText(code, `document code ${fileId}`);
  expect(facts).toContain('Asha Specimen');

  const entries = await readdir(site.app.config.dataDir, { recursive: true, withFileTypes: true });
  const onDisk = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFile(path.join(parentPath, name)));
  const kept = Buffer.concat([
    ...(await Promise.all(onDisk)),
    Buffer.from(JSON.stringify([rows, site.logs, facts])),
  ]);
  expect(kept.length).toBeGreaterThan(image.length);
  const numbers = [SAMPLE_NUMBER, SAMPLE_VIRTUAL_ID].flatMap((number) => [
    number.slice(0, -5),
    number.replaceAll(' ', '').slice(0, -4),
  ]);
  const pieces = [card.bytes, image].flatMap((bytes) => [
    bytes.subarray(0, 24),
    bytes.subarray(3000, 3024),
  ]);
  for (const secret of [
    ...numbers,
    'PrintLetter',
    ...pieces,
    ...pieces.map((piece) => piece.toString('base64')),
  ]) {
    expect(kept.includes(secret)).toBe(false);
  }
});

test('what is unsure the member covers, and a reviewer blacks out for good', async ({ site }) => {
  const [asha, nikhil] = [await member(site, 'pending'), await man(site, 'pending')];
  const reviewer = await staffMember(site, 'reviewer');
  const card = await samplePicture(sampleSheet({ number: MISPRINTED_NUMBER }));
  const { url, masking } = (await asha.upload('document', card.bytes)).data;
  const corner = (left, top) => ({ url, areas: [{ left, top, width: 1000, height: 1000 }] });
  const blackCorners = async () => {
    const { black } = await open(asha, url);
    return Promise.all(
      [
        [0.01, 0.01],
        [0.99, 0.01],
        [0.99, 0.99],
      ].map(([x, y]) => black([{ x, y }])),
    );
  };
  expect([masking, await blackCorners()]).toEqual(['unsure', [0, 0, 0]]);

  const misnamed = await samplePicture(sampleSheet({ number: '', code: OLD_CODE }));
  const asPassport = await nikhil.upload('document', misnamed.bytes, { documentType: 'passport' });
  expect(asPassport.data.masking).toBe('unsure');

  expect((await nikhil.call('/user/document/cover', corner(0, 0))).status).toBe(404);
  expect((await asha.call('/user/document/cover', { url: asha.photo, areas: [] })).status).toBe(
    404,
  );
  expect((await asha.call('/user/document/cover', corner(-1, 0))).status).toBe(400);
  expect(await asha.must('/user/document/cover', corner(0, 0))).toEqual({ masking: 'covered' });
  site.passTime(1000);
  await asha.must('/user/updateUser', { photoDetails: { adharCard: url } });
  for (const saved of [url, asha.document]) {
    const again = await asha.call('/user/document/cover', { ...corner(9000, 0), url: saved });
    expect(again.code).toBe('DOCUMENT_SUBMITTED');
  }
  expect([(await open(reviewer, url)).masking, await blackCorners()]).toEqual([
    'covered',
    [1, 0, 0],
  ]);

  // A second change at the same time would undo the first, so it is refused.
  const before = await storedFiles(site);
  const { held, release } = holdBack(site, 'blackOut');
  const first = reviewer.must('/admin/document/blackOut', corner(9500, 9500));
  await vi.waitFor(() => expect(held).toHaveBeenCalled(), LONG);
  expect((await reviewer.call('/admin/document/blackOut', corner(9000, 0))).code).toBe(
    'STALE_VERSION',
  );
  release();
  await first;
  expect([(await open(asha, url)).masking, await blackCorners()]).toEqual(['checked', [1, 0, 1]]);
  expect(Object.keys(await storedFiles(site))).toEqual(Object.keys(before));

  await reviewer.must('/admin/document/blackOut', { url, areas: [] });
  const { events } = await reviewer.must('/admin/user/history', { userId: asha.id });
  expect(events.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['documentBlackedOut', 'documentFoundMasked']),
  );
});

test('a document that is erased while it is being changed stays erased', async ({ site }) => {
  const asha = await member(site, 'incomplete');
  const url = await uploadSample(asha, 'document');
  const { held, release } = holdBack(site, 'blackOut');
  const covering = asha.call('/user/document/cover', {
    url,
    areas: [{ left: 0, top: 0, width: 9, height: 9 }],
  });
  await vi.waitFor(() => expect(held).toHaveBeenCalled(), LONG);
  site.passTime(DAY + HOUR);
  await site.runJobs();
  release();
  expect([(await covering).code, await storedFiles(site)]).toEqual(['STALE_VERSION', {}]);
});

test('a member can follow their own upload, and only while it lasts', async ({ site }) => {
  const [asha, nikhil] = [await member(site, 'incomplete'), await man(site, 'incomplete')];
  const progress = async (caller) =>
    (await caller.must('/upload/progress', { ticket: 'one' })).progress;
  const { release } = holdBack(site, 'document');
  const upload = asha.upload('document', (await samplePicture(sampleSheet())).bytes, {
    ticket: 'one',
  });
  await expect.poll(async () => (await progress(asha))?.percent, LONG).toBeGreaterThan(50);
  expect([(await progress(asha)).stage, await progress(nikhil)]).toEqual(['reading', null]);
  release();
  expect([(await upload).status, await progress(asha)]).toEqual([200, null]);
});

test('hostile files are refused, and others are served meanwhile', async ({ site }) => {
  const asha = await member(site, 'incomplete');
  const finished = [];
  const endless = asha
    .upload('document', neverEndingPdf(), { ticket: 'endless' })
    .finally(() => finished.push('endless'));
  await expect
    .poll(
      async () => (await asha.must('/upload/progress', { ticket: 'endless' })).progress?.stage,
      LONG,
    )
    .toBe('opening');
  await asha.must('/user/info');
  expect(finished).toEqual([]);
  // Windows does not tell a parent that its child ended by a signal.
  expect((await endless).code).toBe(
    process.platform === 'win32' ? 'FILE_CORRUPT' : 'FILE_TOO_SLOW',
  );

  const bomb = await samplePicture(sampleSheet({ code: inflatingQr() }), 1.5);
  expect((await asha.upload('document', bomb.bytes)).code).toBe('FILE_CODE_TOO_LARGE');
  expect((await asha.upload('document', cutOff(await pdf()))).code).toBe('FILE_CORRUPT');
  expect([await storedFiles(site), await site.app.db('files')]).toEqual([{}, []]);
});
