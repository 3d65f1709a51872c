import { expect, onTestFinished, vi } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { DRAFT_LIMITS } from '#shared/domain/drafts.ts';
import { SAMPLE_NUMBER } from '#api/documents/testing/sample-card.ts';
import { picture } from '#api/documents/testing/samples.ts';
import { UnreadableFile } from '#api/documents/unreadable-file.ts';
import { linesOfText } from '#api/domain/biodata/line.ts';
import { staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows, storedFiles } from '#api/testing/snapshot.ts';
import { wireSite } from '#api/testing/wired-site.ts';
import { readDrafts } from './read.ts';
import { biodataOf, sendBiodata } from './testing.ts';

const [ASHA, MIRA] = [biodataOf('Asha'), biodataOf('Mira', '9000071101', '02/07/2001')];
const PHOTO = await picture(300, 400).jpeg().toBuffer();
const CHAT = 'WhatsApp Chat with Sunita.txt';
const chatOf = (...texts) => texts.map((text) => `09/03/2027, 21:10 - Sunita: ${text}\n`).join('');

const send = async (...given) => (await sendBiodata(...given)).data;
const take = async (by, wish) => (await by.must('/admin/drafts/take', wish)).draft;
const listed = async (by, state) => (await by.must('/admin/drafts', { state })).drafts;
const asRead = ({ id, reading, photos }) => ({
  draftId: id,
  userDetails: reading.userDetails,
  phones: reading.mobileNumbers,
  photoIds: photos.map((photo) => photo.id),
});

async function queueOf(site, ...texts) {
  const clerk = await staffMember(site, 'support');
  await send(clerk, CHAT, chatOf(...texts));
  await site.runJobs();
  return clerk;
}

async function expectAllErased(site) {
  await site.runJobs();
  expect(Object.keys(await storedFiles(site)).filter((key) => /documents/.test(key))).toEqual([]);
  const { drafts, draft_files: files } = await allRows(site);
  expect([...files, ...drafts.flatMap(({ summary, text }) => summary ?? text ?? [])]).toEqual([]);
}

test("a chat's biodata becomes a profile that the office runs, with its photo and no consent", async ({
  site,
}) => {
  const clerk = await staffMember(site, 'support');
  const text = `${ASHA}\nAadhaar: ${SAMPLE_NUMBER}`;
  const { counts, chat } = await send(
    clerk,
    CHAT,
    chatOf('Hello', text, 'IMG-1.jpg (file attached)'),
  );
  expect([counts.added, chat.messages]).toEqual([1, 3]);
  const [{ fileName, sent, besideId }] = chat.attachments;
  await send(clerk, fileName, PHOTO, { sent, besideId });

  async function expectNothingInTheClear() {
    const files = Object.values(await storedFiles(site));
    const all = JSON.stringify([await allRows(site), site.logs, files.map(String)]);
    expect(all).not.toMatch(/Asha|Sunita|9000071101|JFIF|WEBP/);
    expect(files.some((file) => file.includes(PHOTO.subarray(-200)))).toBe(false);
  }
  await expectNothingInTheClear();
  expect(await take(clerk)).toBeNull();
  await site.runJobs();
  await expectNothingInTheClear();
  const { drafts, draft_files: files } = await allRows(site);
  expect(drafts.map((row) => row.text)).toEqual([null, null]);
  expect(files.map(({ holds }) => holds)).toEqual(['reading', 'photo']);
  expect(Object.keys(await storedFiles(site))).toHaveLength(2);
  expect((await clerk.must('/admin/today/counts')).drafts).toBe(1);

  const draft = await take(clerk);
  expect(draft).toMatchObject({ fullName: 'Asha Sanjay Kale', photos: [{ onPage: false }] });
  expect(draft.reading.original.text).toContain('Height: 5 ft 4 in');
  expect(JSON.stringify(draft)).not.toContain(SAMPLE_NUMBER);
  const { id: userId } = await clerk.must('/admin/drafts/accept', asRead(draft));
  await expectAllErased(site);

  const { member } = await clerk.must('/admin/user/get', { userId });
  expect(member).toMatchObject({ officeRun: true, officeConsent: null, phones: ['9000071101'] });
  expect(member.photoDetails.photos).toHaveLength(1);
  const { events } = await clerk.must('/admin/user/history', { userId });
  expect(events.find(({ action }) => action === 'enteredFromBiodata').detail).toEqual({
    note: `${CHAT} · Sunita · 09/03/2027, 21:10`,
  });
});

test('a page is read with masking, and its portrait becomes the photo only if it is wanted', async ({
  site,
}) => {
  const clerk = await staffMember(site, 'support');
  const webp = await picture(300, 400).webp().toBuffer();
  const decoded = { lines: linesOfText(ASHA), pages: [webp], portrait: webp, processorSeconds: 0 };
  const biodata = vi.fn(() => Promise.resolve(decoded));
  site.app.decoder = { ...site.app.decoder, biodata };

  for (const [wanted, scan] of [PHOTO, webp].entries()) {
    await send(clerk, 'scan', scan);
    await site.runJobs();
    expect(biodata).toHaveBeenLastCalledWith(scan, { masked: true });
    const draft = await take(clerk);
    expect(draft.photos).toMatchObject([{ onPage: true }]);
    const chosen = asRead({ ...draft, photos: draft.photos.slice(0, wanted) });
    const { id: userId } = await clerk.must('/admin/drafts/accept', chosen);
    await expectAllErased(site);
    const { member } = await clerk.must('/admin/user/get', { userId });
    expect(member.photoDetails?.photos ?? []).toHaveLength(wanted);
  }
});

test('what is sent twice makes one draft, even after it has left the queue', async ({ site }) => {
  const [clerk, owner] = [await staffMember(site, 'support'), await staffMember(site, 'owner')];
  const atOnce = await Promise.all([clerk, owner].map((by) => send(by, 'asha.txt', ASHA)));
  expect(atOnce.map(({ counts }) => counts.added)).toEqual(expect.arrayContaining([0, 1]));
  const again = (more) =>
    send(clerk, CHAT, chatOf(ASHA.replaceAll('\n', ' \r\n'), MIRA, MIRA), more);
  expect((await again()).counts).toMatchObject({ added: 1, already: 2 });
  await site.runJobs();

  const { id: userId } = await clerk.must('/admin/drafts/accept', asRead(await take(clerk)));
  await clerk.must('/admin/drafts/discard', { draftIds: [(await take(clerk)).id] });
  await expectAllErased(site);
  expect((await again()).counts).toMatchObject({ added: 0, already: 1, discarded: 2 });
  await owner.must('/admin/user/delete', { userId });
  expect((await again()).counts).toMatchObject({ added: 0, discarded: 3 });
  expect((await again({ again: 'true' })).counts).toMatchObject({ added: 2, already: 1 });
});

test('two clerks get different drafts, and only one can accept a draft', async ({ site }) => {
  const clerks = [await queueOf(site, ASHA, MIRA), await staffMember(site, 'reviewer')];
  const [hers, his] = await Promise.all(clerks.map((by) => take(by)));
  expect(hers.id).not.toBe(his.id);
  expect(await take(clerks[0], { skip: [hers.id] })).toBeNull();
  expect(await take(clerks[0], { draftId: his.id })).toBeNull();
  site.passTime(11 * MINUTE);
  expect((await take(clerks[0], { draftId: his.id })).id).toBe(his.id);

  const nameless = { draftId: his.id, phones: ['9000071101'], email: 'kale@example.com' };
  expect((await clerks[0].call('/admin/drafts/accept', nameless)).code).toBe('VALIDATION_FAILED');
  const answers = await Promise.all(
    clerks.map((by) => by.call('/admin/drafts/accept', asRead(his))),
  );
  expect(answers.flatMap(({ code }) => code ?? [])).toEqual(['DRAFT_GONE']);
  expect((await clerks[0].must('/admin/users')).total).toBe(1);
  expect(await clerks[0].must('/admin/drafts/discard', { draftIds: [his.id] })).toEqual({
    discarded: 0,
  });
});

test('other drafts of the same person are pointed out, but not a sister', async ({ site }) => {
  const otherNumber = biodataOf('Asha', '9000071102');
  const clerk = await queueOf(site, ASHA, MIRA, otherNumber, `${ASHA}\nWeight: 52 kg`);
  const ids = (await listed(clerk, 'ready')).map(({ id }) => id);
  expect((await take(clerk)).alike.map(({ id }) => id)).toEqual(ids.slice(2));
});

test('a file that cannot be read stays with its cause, and a picture can be typed from', async ({
  site,
}) => {
  const clerk = await staffMember(site, 'support');
  await send(clerk, 'old.doc', Buffer.from('d0cf11e0a1b11ae100000000', 'hex'));
  await send(clerk, 'list.txt', 'Milk, rice and sugar');
  await send(clerk, 'by hand.jpg', PHOTO);
  await send(clerk, 'asha.txt', ASHA);
  expect((await sendBiodata(clerk, 'empty.pdf', '')).code).toBe('FILE_EMPTY');
  await site.runJobs();

  const unreadable = await listed(clerk, 'unreadable');
  expect(unreadable).toMatchObject([
    { fileName: 'old.doc', cause: expect.stringContaining('Word'), opens: false },
    { fileName: 'list.txt', cause: expect.stringContaining('not look like a biodata') },
    { fileName: 'by hand.jpg', cause: expect.stringMatching(/handwrit/i), opens: true },
  ]);
  expect((await take(clerk)).fileName).toBe('asha.txt');
  const { reading } = await take(clerk, { draftId: unreadable[2].id });
  expect(reading.original.pages).toHaveLength(1);
});

test('drafts are erased after 30 days, and can then be sent again', async ({ site }) => {
  const clerk = await queueOf(site, ASHA);
  const put = site.app.storage.put.bind(site.app.storage);
  site.app.storage.put = (...given) => put(...given).then(() => Promise.reject(new Error('Cut')));
  expect((await sendBiodata(clerk, 'mira.txt', MIRA)).status).toBe(500);
  site.app.storage.put = put;

  site.passTime(29 * DAY);
  await site.runJobs();
  expect(Object.keys(await storedFiles(site))).toHaveLength(1);
  site.passTime(DAY);
  await expectAllErased(site);
  expect((await send(await staffMember(site, 'support'), 'asha.txt', ASHA)).counts.added).toBe(1);
});

test('reading outlasts a busy decoder, and two servers that read one draft keep one reading', async ({
  site,
}) => {
  const clerk = await staffMember(site, 'support');
  await send(clerk, 'scan.jpg', PHOTO);
  const { config, now, log, mailer, decoder } = site.app;
  site.app.decoder = { ...decoder, biodata: () => Promise.reject(new UnreadableFile('busy')) };
  await site.runJobs();
  expect(await listed(clerk, 'waiting')).toHaveLength(1);

  const other = await wireSite(config, { given: { now, log, mailer } });
  onTestFinished(() => other.close());
  site.app.decoder = decoder;
  site.passTime(MINUTE);
  await Promise.all([other.worker.drain(), readDrafts.run(site.app)]);
  await site.runJobs();
  expect(await listed(clerk, 'unreadable')).toHaveLength(1);
  expect(Object.keys(await storedFiles(site))).toHaveLength(1);
});

test('a draft that is discarded while it is being read leaves nothing', async ({ site }) => {
  const clerk = await staffMember(site, 'support');
  const { draftId } = await send(clerk, 'asha.txt', ASHA);
  const put = site.app.storage.put.bind(site.app.storage);
  site.app.storage.put = (...given) =>
    clerk.must('/admin/drafts/discard', { draftIds: [draftId] }).then(() => put(...given));
  await expectAllErased(site);
  expect(await take(clerk)).toBeNull();
});

test.for(['utf8', 'utf16le'])(
  'a long chat in %s is read to its end',
  async (encoding, { site }) => {
    const clerk = await staffMember(site, 'support');
    const chat = chatOf('Ok').repeat(2000) + chatOf(biodataOf('आशा'), 'Thank you');
    await send(clerk, CHAT, Buffer.from(chat, encoding));
    await site.runJobs();
    expect((await take(clerk)).reading.original.text).toBe(biodataOf('आशा'));
  },
);

test('a chat that is too long is refused, and a full queue takes what fits', async ({ site }) => {
  const clerk = await staffMember(site, 'support');
  const tooLong = chatOf('Ok').repeat(DRAFT_LIMITS.messages) + chatOf(ASHA);
  expect((await sendBiodata(clerk, CHAT, tooLong)).code).toBe('CHAT_TOO_LONG');

  const { queue } = DRAFT_LIMITS;
  onTestFinished(() => void (DRAFT_LIMITS.queue = queue));
  DRAFT_LIMITS.queue = 1;
  expect((await send(clerk, CHAT, chatOf(ASHA, MIRA))).counts).toMatchObject({
    added: 1,
    noRoom: 1,
  });
  expect((await send(clerk, 'scan.jpg', PHOTO)).counts.noRoom).toBe(1);
  expect(await storedFiles(site)).toEqual({});
});
