import { createPublicKey, verify } from 'node:crypto';
import { expect } from 'vitest';
import { MINUTE } from '#shared/domain/calendar.ts';
import { startMemberSession } from '#api/features/access/member-sessions.ts';
import { joinSignIn } from '#api/features/members/candidates.ts';
import { lockMemberIfAny, withMember } from '#api/features/members/store.ts';
import { introduce, signedIn, write } from '#api/testing/acquaintances.ts';
import { member, PASSWORD } from '#api/testing/people.ts';
import { startPushService } from '#api/testing/push-service.ts';
import { test } from '#api/testing/site-per-test.ts';

async function subscribed(service, person) {
  const browser = service.newBrowser();
  await person.must('/user/push/subscribe', browser.subscription);
  return browser;
}

async function interestIn(site, her) {
  const him = await signedIn(site, 'Male');
  await him.must('/user/interests/send', { ...her.ref, note: 'From Nikhil' });
  await site.runJobs();
  return him;
}

test('a push is signed, decrypts on each device, names no one, and is the only copy', async ({
  site,
}) => {
  const service = await startPushService(site);
  const her = await signedIn(site, 'Female', { language: 'mr' });
  const tablet = site.as(await startMemberSession(site.app, her.row.id, 'tablet'));
  const browsers = [await subscribed(service, her), await subscribed(service, tablet)];
  await interestIn(site, her);

  for (const { posted } of browsers) {
    expect(posted).toEqual([
      {
        title: 'Sobat',
        body: 'एका सदस्याने तुम्हाला पसंती कळवली आहे.',
        lang: 'mr',
        icon: expect.stringMatching(/^\//),
        url: `${site.app.config.publicUrl}/interests`,
        headers: expect.objectContaining({ ttl: '86400', 'content-encoding': 'aes128gcm' }),
      },
    ]);
  }
  expect(await site.mailTo(her.row.email)).toEqual([]);

  const { publicKey } = await tablet.must('/user/push/key', {});
  const [, signed, signature, sentKey] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(
    browsers[0].posted[0].headers.authorization,
  );
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [1, 33].map((from) => point.subarray(from, from + 32).toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const proof = Buffer.from(signature, 'base64url');
  expect(sentKey).toBe(publicKey);
  expect(verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, proof)).toBe(
    true,
  );
  expect(JSON.parse(Buffer.from(signed.split('.')[1], 'base64url')).aud).toBe(
    'https://fcm.googleapis.com',
  );
  expect(JSON.stringify(await site.app.db('push_devices'))).not.toContain('fcm');
});

test('only the real push services are taken, and no other address is contacted', async ({
  site,
}) => {
  const service = await startPushService(site);
  const her = await signedIn(site, 'Female');
  const { subscription } = service.newBrowser();
  const contacted = [];
  site.app.fetchPushService = async (to) => (contacted.push(to), new Response());
  const refusal = async (change) =>
    Object.keys(
      (await her.call('/user/push/subscribe', { ...subscription, ...change })).fields ?? {},
    );

  for (const endpoint of [
    `${service.origin}/fcm/send/0`,
    'https://push.example/x',
    'http://fcm.googleapis.com/x',
    'https://fcm.googleapis.com:8443/x',
    'https://fcm.googleapis.com.push.example/x',
    'https://fcm.googleapis.com@push.example/x',
    'https://someone@fcm.googleapis.com/x',
    'https://push.example/.push.apple.com',
    'https://notpush.apple.com/x',
    'fcm.googleapis.com',
  ])
    expect(await refusal({ endpoint }), endpoint).toEqual(['endpoint']);
  const offCurve = Buffer.alloc(65, 4).toString('base64url');
  for (const bad of [{ p256dh: offCurve }, { auth: 'short' }])
    expect(await refusal({ keys: { ...subscription.keys, ...bad } })).toEqual(['keys']);
  await interestIn(site, her);
  expect(contacted).toEqual([]);

  for (const host of ['web.push.apple.com', 'db5p.notify.windows.com', 'jmt17.google.com'])
    expect(await refusal({ endpoint: `https://${host}/x`, timeZone: 'Mars/Base' })).toEqual([]);
});

test('a subscription ends with its session, and with its browser passing to someone else', async ({
  site,
}) => {
  const service = await startPushService(site);
  const devices = async () => (await site.app.db('push_devices')).length;
  const asha = await member(site, 'unpaid');
  const [{ id }] = await site.app.db('members');
  const newDevice = async () => site.as(await startMemberSession(site.app, id, 'phone'));

  for (const [path, input] of [
    ['/user/push/unsubscribe', {}],
    ['/user/logout', {}],
    ['/user/devices/signOut', {}],
    ['/user/changePassword', { oldPassword: PASSWORD, newPassword: 'quite another 9 words' }],
    ['/user/deleteUserProfile', {}],
  ]) {
    const device = await newDevice();
    await subscribed(service, device);
    expect(await device.must('/user/push')).toEqual({ subscribed: true });
    if (path.endsWith('unsubscribe'))
      expect(await asha.must('/user/push')).toEqual({ subscribed: false });
    await (path.endsWith('signOut') ? asha : device).must(path, input);
    expect(await devices(), path).toBe(0);
  }

  const [her, next] = [await signedIn(site, 'Female'), await signedIn(site, 'Female')];
  const browser = await subscribed(service, her);
  await next.must('/user/push/subscribe', browser.subscription);
  await interestIn(site, her);
  // It has expired, though the hourly sweep has yet to delete it.
  await site.app.db('member_sessions').where({ memberId: next.row.id }).update({ expiresAt: 1 });
  await interestIn(site, next);
  expect(browser.posted).toEqual([]);
  expect(await site.mailTo(next.row.email)).toHaveLength(1);
});

test('on a shared sign-in, a push says whose it is and opens under them', async ({ site }) => {
  const service = await startPushService(site);
  const [elder, younger] = [await signedIn(site, 'Male'), await signedIn(site, 'Female')];
  await withMember(site.app, younger.row, async (tx, self) =>
    joinSignIn(tx, self, await lockMemberIfAny(tx, { id: elder.row.id })),
  );
  const browser = await subscribed(service, elder);
  await interestIn(site, younger);
  expect(browser.posted).toMatchObject([
    {
      title: `${younger.row.details.personalDetails.firstName} · Sobat`,
      url: expect.stringContaining(`/interests?for=${younger.id}`),
    },
  ]);
});

test('a run of messages is one push, and none if it is read at once', async ({ site }) => {
  const service = await startPushService(site);
  const [her, him] = [await signedIn(site, 'Female'), await signedIn(site, 'Male')];
  await introduce(him, her);
  const browser = await subscribed(service, her);
  const aMinuteLater = async () => {
    site.passTime(MINUTE);
    await site.runJobs();
    return browser.posted;
  };

  const { seq } = await write(him, her, 'Namaskar');
  await site.runJobs();
  await her.must('/user/messages/read', { ...him.ref, seq });
  expect(await aMinuteLater()).toEqual([]);
  for (const text of ['One', 'Two', 'Three']) await write(him, her, text);
  expect(await aMinuteLater()).toMatchObject([
    { body: 'You have a new message.', url: expect.stringContaining(`/messages?with=${him.id}`) },
  ]);
});

test("a busy service's Retry-After is obeyed, and a redirect is not followed", async ({ site }) => {
  const service = await startPushService(site);
  const her = await signedIn(site, 'Female');
  const [browser, elsewhere] = [await subscribed(service, her), service.newBrowser()];
  browser.answer = (response) => response.writeHead(429, { 'Retry-After': '600' }).end();
  await interestIn(site, her);
  site.passTime(9 * MINUTE);
  await interestIn(site, her);
  expect(browser.posted).toHaveLength(1);
  expect(await site.mailTo(her.row.email)).toEqual([]);

  elsewhere.read = () => ({});
  browser.answer = (response) => response.writeHead(307, { Location: '/fcm/send/1' }).end();
  site.passTime(MINUTE);
  expect(await site.mailTo(her.row.email)).toHaveLength(1);
  expect([browser.posted.length, elsewhere.posted.length]).toEqual([3, 0]);
});

test('a service that hangs delays no other job, and what it may have delivered has no second copy', async ({
  site,
}) => {
  const service = await startPushService(site);
  const [her, other] = [await signedIn(site, 'Female'), await signedIn(site, 'Female')];
  const browser = await subscribed(service, her);
  const held = [];
  browser.answer = (response) => held.push(response);
  const men = [];
  for (let count = 0; count < 5; count++) men.push(await signedIn(site, 'Male'));
  for (const him of men) await him.must('/user/interests/send', her.ref);
  site.worker.start();
  await expect.poll(() => held.length, { timeout: 5000 }).toBe(4);

  await men[0].must('/user/interests/send', other.ref);
  const mail = () => site.visitor.request('/dev/mail', { headers: { Accept: 'application/json' } });
  await expect
    .poll(async () => (await mail()).text(), { timeout: 5000 })
    .toContain(other.row.email);

  browser.answer = (response) => response.destroy();
  for (const response of held) response.destroy();
  await expect
    .poll(async () => (await site.app.db('push_devices'))[0].pausedUntil)
    .toBeGreaterThan(0);
  await site.runJobs();
  browser.answer = (response) => response.writeHead(410).end();
  for (const wait of [MINUTE, MINUTE]) {
    site.passTime(wait);
    await site.runJobs();
  }
  const calls = await site.app.db('follow_ups').where({ reason: 'unseenInterest' });
  expect(calls.length).toBeGreaterThanOrEqual(4);
  expect(calls.length + (await site.mailTo(her.row.email)).length).toBe(5);
});

test('the keys are made once, and stored sealed', async ({ site }) => {
  const her = await signedIn(site, 'Female');
  const answers = await Promise.all([1, 2, 3].map(() => her.must('/user/push/key', {})));
  const [row, ...more] = await site.app.db('push_keys');
  expect(more).toEqual([]);
  expect(answers.map(({ publicKey }) => publicKey)).toEqual(Array(3).fill(row.publicKey));
  expect(site.app.vault.openText(row.privateKey, 'push key')).toHaveLength(43);
});
