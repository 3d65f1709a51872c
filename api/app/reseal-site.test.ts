import path from 'node:path';
import { TOTP } from 'otpauth';
import { expect, onTestFinished } from 'vitest';
import { MINUTE } from '#shared/domain/calendar.ts';
import { biodataOf, sendBiodata } from '#api/features/drafts/testing.ts';
import { documentKey } from '#api/features/media/model.ts';
import { fileIdOf } from '#api/features/members/file-url.ts';
import { keepCode, readCodes } from '#api/features/media/sealed-codes.ts';
import { queueNewsSms } from '#api/features/sms/send.ts';
import { inventedXmlQr } from '#api/platform/aadhaar/testing/invented-codes.ts';
import { watchKey } from '#api/platform/crypto/keyring.ts';
import { sealedColumnsOf } from '#api/platform/crypto/reseal.ts';
import { sealedTextStart } from '#api/platform/crypto/vault.ts';
import { transact } from '#api/platform/db/transact.ts';
import { createDiskStorage } from '#api/platform/storage/disk.ts';
import { LegalHold } from '#api/features/members/legal-holds.ts';
import { signedIn } from '#api/testing/acquaintances.ts';
import { man, member, PASSWORD, staffMember } from '#api/testing/people.ts';
import { startPushService } from '#api/testing/push-service.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows, storedFiles } from '#api/testing/snapshot.ts';
import { withSite } from './open-site.ts';
import { createLink } from '#api/features/introductions/links.ts';
import { resealSite } from './reseal-site.ts';

const key = (fill) => Buffer.alloc(32, fill);

/** Opens the site as a restart would, and has the running server use what that gave. */
async function restartWith({ app }, secretKey, oldSecretKeys) {
  const config = { ...app.config, secretKey, oldSecretKeys };
  app.vault = await withSite(config, { decoder: app.decoder }, (site) => site.app.vault);
}

async function reseal(app) {
  const counts = {};
  await resealSite(app, (what, count) => (counts[what] = count));
  return counts;
}

/** Leaves something in every place that is sealed or keyed. */
async function liveALittle(site) {
  const [she, he, banned] = [
    await member(site, 'active'),
    await man(site, 'active'),
    await member(site, 'suspended'),
  ];
  const owner = await staffMember(site, 'owner');
  await LegalHold.query(site.app.db).insert({
    memberId: 3,
    reason: 'Police',
    staffId: 1,
    placedAt: 0,
  });
  await owner.must('/admin/user/delete', { userId: banned.id });

  const other = await man(site, 'active', { firstName: 'Sameer' });
  await other.must('/user/interests/send', { userId: she.id, note: 'Namaste' });
  await he.must('/user/interests/send', { userId: she.id });
  await she.must('/user/interests/accept', { userId: he.id });
  for (const text of ['One', 'Two']) {
    await he.must('/user/messages/send', { userId: she.id, clientId: text, text });
  }
  const gone = await signedIn(site, 'Male');
  await gone.must('/user/interests/send', { userId: she.id, note: 'Kept' });
  await she.must('/user/interests/accept', gone.ref);
  await gone.must('/user/deleteUserProfile');
  const report = { reportedUserId: he.id, description: 'Rude', withConversation: true };
  await she.must('/report/create', report);
  await she.must('/user/favourites/add', { userId: he.id });
  await she.must('/user/notes/save', { userId: he.id, note: 'Ask about Pune' });
  await she.must('/user/biodata/links/create');
  await transact(site.app, (tx) => createLink(tx, { id: 1 }, []));
  await she.must('/user/push/key');
  const { subscription } = (await startPushService(site)).newBrowser();
  await she.must('/user/push/subscribe', subscription);
  await sendBiodata(owner, 'mira.txt', biodataOf('Mira'));
  await sendBiodata(owner, 'chat.txt', `9/3/27, 21:10 - Sunita: ${biodataOf('Gauri')}`);

  const text = inventedXmlQr('1', { name: 'Asha Patil', birth: '05-06-1999', gender: 'F' });
  const file = await site.app.db('files').where({ memberId: 1, type: 'document' }).first();
  await transact(site.app, (tx) => keepCode(tx, file, readCodes(tx, [text])));
  const ifUndelivered = { kind: 'files.erase', payload: [] };
  await transact(site.app, (tx) =>
    queueNewsSms(tx, { to: she.mobileNumber, member: { id: 1, language: 'en' }, ifUndelivered }),
  );

  const { secret } = await owner.must('/admin/authenticator/start');
  const codeNow = () => new TOTP({ secret }).generate({ timestamp: site.app.now() });
  const { recoveryCodes } = await owner.must('/admin/authenticator/confirm', { code: codeNow() });
  return { she, he, owner, codeNow, recoveryCodes };
}

test('a new key takes over from the old one, through an interruption', async ({ site }) => {
  const { app } = site;
  const { she, he, owner, codeNow, recoveryCodes } = await liveALittle(site);
  const [first, old] = [app.config.secretKey, app.vault];
  const document = await (await she.request(she.document)).arrayBuffer();

  async function expectAllToWork() {
    expect(await (await she.request(she.document)).arrayBuffer()).toEqual(document);
    expect((await she.call('/user/messages', { userId: he.id })).text).toContain('Two');
    const { code, lookalikes } = await owner.must('/admin/user/get', { userId: she.id });
    expect(code.holder.name).toBe('Asha Patil');
    expect(lookalikes[0].likenesses).toContain('sameNameAndBirthDate');
    expect(lookalikes[0].member.id).toBeNull();
    site.passTime(MINUTE);
    const login = { mobileNumber: owner.mobileNumber, password: PASSWORD };
    await site.visitor.must('/admin/login', { ...login, code: codeNow() });
    await site.visitor.must('/admin/login', { ...login, code: recoveryCodes.pop() });
  }

  await expect(restartWith(site, key(2), [])).rejects.toThrow(/not the key/);
  const leftRunning = watchKey(app.db, old);
  onTestFinished(leftRunning.stop);
  await Promise.all([
    restartWith(site, key(2), [first]),
    expect(leftRunning.replaced).rejects.toThrow(/has been changed/),
  ]);
  await expectAllToWork();

  const elsewhere = createDiskStorage(path.join(app.config.dataDir, 'elsewhere'));
  await expect(reseal({ ...app, storage: elsewhere })).rejects.toThrow(/not in DATA_DIR/);
  const halfMoved = { ...app.config, s3: { bucket: 'new' } };
  await expect(reseal({ ...app, config: halfMoved })).rejects.toThrow(/move-to-s3/);
  const torn = documentKey(fileIdOf(he.document));
  await app.storage.put(torn, Buffer.from('torn'));

  let writes = 0;
  const put = (...given) =>
    ++writes > 1 ? Promise.reject(new Error('The disk is full.')) : app.storage.put(...given);
  await expect(reseal({ ...app, storage: { ...app.storage, put } })).rejects.toThrow(/is full/);
  await expect(restartWith(site, key(2), [])).rejects.toThrow(/still needed/);
  await expectAllToWork();

  // A second change of key before the first has finished, and a value that no list knows of.
  await restartWith(site, key(3), [key(2), first]);
  await app.db('settings').insert({ name: 'stray', value: old.sealText('Lost', 'stray') });
  const counts = {};
  await expect(resealSite(app, (what, count) => (counts[what] = count))).rejects.toThrow(
    /still seals something in settings/,
  );
  expect(Object.keys(counts)).toHaveLength(app.tables.flatMap(sealedColumnsOf).length + 4);
  expect(Object.keys(counts).filter((what) => counts[what] === 0)).toEqual([]);
  await app.db('settings').where({ name: 'stray' }).delete();
  expect(new Set(Object.values(await reseal(app)))).toEqual(new Set([0]));

  await restartWith(site, key(3), []);
  await expectAllToWork();
  const rows = await allRows(site);
  expect(JSON.stringify(rows)).not.toContain(sealedTextStart(old.keyId));
  expect(rows.banned_marks.filter(({ digest }) => !digest.startsWith('2.'))).toEqual([]);
  expect([String(await app.storage.get(torn)), site.logs.join('').includes(torn)]).toEqual([
    'torn',
    true,
  ]);
  await app.storage.remove(torn);
  const sealed = Object.entries(await storedFiles(site)).filter(([name]) =>
    name.endsWith('.sealed'),
  );
  expect(sealed.map(([, bytes]) => app.vault.isCurrent(bytes))).toEqual(Array(4).fill(true));
  await site.runJobs();
  expect(await app.db('jobs').whereNotNull('lastError')).toEqual([]);
});
