import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterEach, expect, vi } from 'vitest';
import { MINUTE } from '#shared/domain/calendar.ts';
import { signedIn } from '#api/testing/acquaintances.ts';
import { staffMember } from '#api/testing/people.ts';
import { SET_UP_PICTURE } from '#api/testing/shared-decoder.ts';
import { test } from '#api/testing/site-per-test.ts';

const MEGABYTE = 1024 ** 2;
const HEAD = '--b\r\nContent-Disposition: form-data; name="profilePhoto"; filename="a"\r\n\r\n';
const TAIL = '\r\n--b--\r\n';

const opened = [];
// Before the site closes, which would wait for them.
afterEach(() => opened.splice(0).forEach((sending) => sending.destroy()));

/** Announces a file of `size` bytes and sends none of it. */
function announce(site, { token }, size, path = '/upload') {
  const headers = {
    Authorization: `Bearer ${token}`,
    'Content-Type': 'multipart/form-data; boundary=b',
    'Content-Length': HEAD.length + size + TAIL.length,
  };
  const sending = request(`${site.url}/api${path}`, { method: 'POST', headers, agent: false });
  sending.on('error', () => undefined).write(HEAD);
  opened.push(sending);
  const answered = once(sending, 'response').then(
    async ([response]) => {
      const { code } = await json(response);
      return (upload.answer = { status: response.statusCode, code, ...response.headers });
    },
    () => undefined,
  );
  const upload = { sending, answered, answer: undefined };
  return upload;
}

/** Announces `count` files, and waits until all but `held` have been refused. */
async function hold(site, sender, { count, held, size, path = '/upload' }) {
  const uploads = Array.from({ length: count }, () => announce(site, sender, size, path));
  const answers = () => uploads.flatMap(({ answer }) => answer ?? []);
  await vi.waitUntil(() => answers().length >= count - held, { timeout: 20_000 });
  const refusal = { status: 429, code: 'UPLOADS_BUSY', 'retry-after': '5' };
  expect(answers()).toMatchObject(Array(count - held).fill(refusal));
  return uploads;
}

const sendPhoto = async (sender) => (await sender.upload('profilePhoto', SET_UP_PICTURE)).status;

test('one sender may have eight uploads open, and the rest are refused unread', async ({
  site,
}) => {
  const [asha, meera] = [await signedIn(site, 'Female'), await signedIn(site, 'Female')];
  const owner = await staffMember(site, 'owner');
  const uploads = await hold(site, asha, { count: 20, held: 8, size: MEGABYTE });
  await hold(site, owner, { count: 10, held: 8, size: MEGABYTE, path: '/admin/import/check' });
  expect([await sendPhoto(asha), await sendPhoto(meera)]).toEqual([429, 200]);

  for (const { sending } of uploads) sending.destroy();
  await expect.poll(() => sendPhoto(asha), { timeout: 20_000 }).toBe(200);
  expect(await announce(site, asha, 6 * MEGABYTE).answered).toMatchObject({ status: 413 });
});

test('the server holds 128 MB, half of it for senders with nothing in flight', async ({ site }) => {
  const size = 5 * MEGABYTE;
  for (const held of [8, 4, ...Array(13).fill(1), 0]) {
    await hold(site, await signedIn(site, 'Female'), { count: held + 1, held, size });
  }
  expect(await sendPhoto(await signedIn(site, 'Female'))).toBe(200);
});

test('an upload that trickles is ended, and one on a poor line is not', async ({ site }) => {
  const asha = await signedIn(site, 'Female');
  const piece = 40 * 1024;
  const photo = Buffer.concat([SET_UP_PICTURE], 4 * piece);
  const slow = announce(site, asha, photo.length);
  const uploads = await hold(site, await signedIn(site, 'Female'), {
    count: 9,
    held: 8,
    size: piece,
  });
  const trickling = uploads.find(({ answer }) => !answer);

  for (let sent = 0; sent < photo.length; sent += piece) {
    trickling.sending.write('a few bytes');
    slow.sending.write(photo.subarray(sent, sent + piece));
    // By its answer, the server has read what was written before.
    await asha.must('/user/info');
    site.passTime(0.8 * MINUTE);
  }
  const ended = { status: 408, code: 'UPLOAD_STALLED', connection: 'close' };
  expect(await trickling.answered).toMatchObject(ended);
  slow.sending.end(TAIL);
  expect(await slow.answered).toMatchObject({ status: 200 });
});
