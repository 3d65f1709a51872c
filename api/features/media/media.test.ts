import sharp from 'sharp';
import { expect } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { cutOff, heicPhoto, pdf, phonePhoto, picture } from '#api/documents/testing/samples.ts';
import { man, member, staffMember, uploadSample } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows, storedFiles } from '#api/testing/snapshot.ts';

const statusOf = async (caller, url) => (await caller.request(url)).status;
const bytesOf = async (caller, url) => Buffer.from(await (await caller.request(url)).arrayBuffer());
const paddedTo = async (size) => Buffer.concat([await picture().jpeg().toBuffer()], size);

test('a phone photo is stored without its metadata, in three sizes', async ({ site }) => {
  const asha = await member(site, 'incomplete');
  const { text } = await asha.upload('profilePhoto', await phonePhoto());
  const { url } = JSON.parse(text).response_data;
  const { headers } = await asha.request(url);
  expect([headers.get('Content-Type'), headers.get('Cache-Control')]).toEqual([
    'image/webp',
    'no-store',
  ]);
  const { exif, orientation, format } = await sharp(await bytesOf(asha, url)).metadata();
  expect({ exif, orientation, format }).toEqual({ format: 'webp' });
  expect((await sharp(await bytesOf(asha, `${url}?size=thumb`)).metadata()).width).toBe(96);
  expect(Object.keys(await storedFiles(site))).toHaveLength(3);
});

test("the file may come under its type's name, but not under the other's", async ({ site }) => {
  const asha = await member(site, 'incomplete');
  const send = async (field, type) => {
    const body = new FormData();
    body.set(field, new Blob([await picture().png().toBuffer()]), '../../a.exe');
    if (type) body.set('type', type);
    return (await asha.request('/api/upload', { method: 'POST', body })).status;
  };
  expect([await send('document'), await send('profilePhoto')]).toEqual([200, 200]);
  expect([await send('file'), await send('document', 'profilePhoto')]).toEqual([400, 400]);
});

test('a document is sealed on disk, and opens only to its owner and to reviewers', async ({
  site,
}) => {
  const [asha, nikhil] = [await member(site, 'active'), await man(site, 'active')];
  const [reviewer, support] = [
    await staffMember(site, 'reviewer', 'Ravi More'),
    await staffMember(site, 'support'),
  ];
  const documents = Object.entries(await storedFiles(site)).filter(([key]) =>
    key.includes('documents/'),
  );
  expect(documents).toHaveLength(2);
  for (const [, bytes] of documents) expect(bytes.includes('WEBP')).toBe(false);

  expect(await bytesOf(reviewer, asha.document)).toEqual(await bytesOf(asha, asha.document));
  expect((await sharp(await bytesOf(asha, asha.document)).metadata()).format).toBe('webp');
  const refused = [site.visitor, nikhil, support].map((caller) => statusOf(caller, asha.document));
  expect(await Promise.all(refused)).toEqual([401, 404, 403]);
  expect((await support.call('/admin/user/get', { userId: asha.id })).text).not.toContain(
    asha.document,
  );

  const { events } = await support.must('/admin/user/history', { userId: asha.id });
  expect(events.filter(({ action }) => action === 'documentViewed')).toMatchObject([
    { actor: { name: 'Ravi More' } },
  ]);
  await reviewer.must('/admin/lock');
  expect(await statusOf(reviewer, asha.document)).toBe(403);
});

test("no member can attach another's file, or pass a document off as a photo", async ({ site }) => {
  const [asha, thief] = [await member(site, 'active'), await man(site, 'active')];
  const before = await allRows(site);
  for (const photoDetails of [
    { adharCard: asha.document },
    { adharCardBack: asha.document },
    { profilePhoto: asha.photo },
    { photos: [thief.photo, asha.photo] },
    { profilePhoto: thief.document },
    { adharCard: thief.photo },
  ]) {
    const { fields } = await thief.call('/user/updateUser', { photoDetails });
    expect(Object.keys(fields)).toEqual([`photoDetails.${Object.keys(photoDetails)[0]}`]);
  }
  expect(await allRows(site)).toEqual(before);
});

test('a locked PDF opens with the password that follows from the profile, or the one given', async ({
  site,
}) => {
  const asha = await member(site, 'incomplete');
  await asha.must('/user/updateUser', { userDetails: sampleDetails() });
  expect((await asha.upload('document', await pdf({ password: 'ASHA1999' }))).status).toBe(200);
  const other = await pdf({ password: 'AASH1999' });
  expect((await asha.upload('document', other)).code).toBe('FILE_PASSWORD_NEEDED');
  expect((await asha.upload('document', other, { password: 'aash1999' })).status).toBe(200);
  expect(JSON.stringify([await allRows(site), site.logs]).toUpperCase()).not.toContain('AASH1999');
});

test("a phone's HEIC or WebP document may be as large as a photo", async ({ site }) => {
  const asha = await member(site, 'incomplete');
  const heic = await heicPhoto();
  const withFreeBox = (size) => {
    const box = Buffer.alloc(size - heic.length).fill('free', 4, 8);
    box.writeUInt32BE(box.length);
    return Buffer.concat([heic, box]);
  };
  const webp = await picture(96, 128).webp().toBuffer();
  for (const bytes of [withFreeBox(4 << 20), Buffer.concat([webp], 2 << 20)]) {
    expect((await asha.upload('document', bytes)).status).toBe(200);
  }
  expect((await asha.upload('document', withFreeBox(5270 * 1024 + 1))).code).toBe('FILE_TOO_LARGE');
});

test('a bad upload gets its cause, and leaves nothing behind', async ({ site }) => {
  const asha = await member(site, 'incomplete');
  const before = await allRows(site);
  const refusal = async (type, bytes) => {
    const { status, code } = await asha.upload(type, Buffer.from(await bytes));
    return `${status} ${code}`;
  };
  expect(await refusal('profilePhoto', '')).toBe('400 FILE_EMPTY');
  expect(await refusal('profilePhoto', cutOff(await phonePhoto()))).toBe('400 FILE_CORRUPT');
  expect(await refusal('profilePhoto', '<svg xmlns="http://www.w3.org/2000/svg"/>')).toBe(
    '415 FILE_TYPE_UNSUPPORTED',
  );
  expect(await refusal('profilePhoto', pdf())).toBe('415 FILE_TYPE_UNSUPPORTED');
  expect(await refusal('profilePhoto', paddedTo(5270 * 1024 + 1))).toBe('413 FILE_TOO_LARGE');
  expect(await refusal('profilePhoto', paddedTo(30 << 20))).toBe('413 FILE_TOO_LARGE');
  expect(await refusal('document', paddedTo(1024 * 1024 + 1))).toBe('413 FILE_TOO_LARGE');
  for (const tiny of [picture(40, 40).png(), picture(95, 2000).jpeg()]) {
    expect(await refusal('profilePhoto', tiny.toBuffer())).toBe('400 FILE_TOO_FEW_PIXELS');
  }
  expect(await refusal('selfie', phonePhoto())).toBe('400 VALIDATION_FAILED');

  const post = async (type, body) =>
    (
      await (
        await asha.request('/api/upload', {
          method: 'POST',
          headers: { 'Content-Type': type },
          body,
        })
      ).json()
    ).code;
  const part =
    '--b\r\nContent-Disposition: form-data; name="document"; filename="a"\r\nContent-Type: image/png\r\n\r\nbytes\r\n';
  expect(await post('application/json', '{}')).toBe('FILE_MISSING');
  expect(await post('multipart/form-data', 'no boundary')).toBe('MALFORMED_BODY');
  expect(await post('multipart/form-data; boundary=b', part)).toBe('MALFORMED_BODY');
  expect(await post('multipart/form-data; boundary=b', `${part}${part}--b--`)).toBe(
    'MALFORMED_BODY',
  );

  expect(await allRows(site)).toEqual(before);
  expect(await storedFiles(site)).toEqual({});
});

test('a file of exactly the limit is taken', async ({ site }) => {
  const asha = await member(site, 'incomplete');
  expect((await asha.upload('profilePhoto', await paddedTo(5270 * 1024))).status).toBe(200);
  expect((await asha.upload('document', await paddedTo(1024 * 1024))).status).toBe(200);
});

test('files that no profile uses are erased after a day', async ({ site }) => {
  const asha = await member(site, 'pending');
  const abandoned = await uploadSample(asha, 'profilePhoto');
  const adharCard = await uploadSample(asha, 'document');
  await asha.must('/user/updateUser', { photoDetails: { adharCard } });
  const statuses = async () => {
    await site.runJobs();
    return Promise.all(
      [abandoned, asha.document, adharCard, asha.photo].map((url) => statusOf(asha, url)),
    );
  };
  site.passTime(DAY);
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  site.passTime(HOUR);
  expect(await statuses()).toEqual([404, 404, 200, 200]);
  expect(Object.keys(await storedFiles(site))).toHaveLength(4);
});

test("a file is told from a field by its file name, whatever the parts' types", async ({
  site,
}) => {
  const asha = await member(site, 'incomplete');
  const body = new Blob([
    '--b\r\nContent-Disposition: form-data; name="type"\r\nContent-Type: text/plain\r\n\r\ndocument\r\n',
    '--b\r\nContent-Disposition: form-data; name="file"; filename="card"\r\n\r\n',
    await picture().png().toBuffer(),
    '\r\n--b--\r\n',
  ]);
  const headers = { 'Content-Type': 'multipart/form-data; boundary=b' };
  expect((await asha.request('/api/upload', { method: 'POST', headers, body })).status).toBe(200);
});
