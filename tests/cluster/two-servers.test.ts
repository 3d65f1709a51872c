// One story, in order: each test goes on with the cluster and the people that the last one left.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { migrations } from '#api/migrations/all.ts';
import { picture } from '#api/documents/testing/samples.ts';
import { keysOf } from '#api/platform/storage/testing/contract.ts';
import { withMember } from '#api/features/members/store.ts';
import { deleteMember } from '#api/features/privacy/deletion/delete-member.ts';
import { createCaller } from '#api/testing/caller.ts';
import { listed } from '#api/testing/listed.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { createMysqlDatabase } from '#api/testing/database.ts';
import { man, member, newAccount, staffMember } from '#api/testing/people.ts';
import { unzip } from '#api/testing/member-with-everything.ts';
import { createSobat } from '#api/testing/sobat-process.ts';
import { startRelay } from './relay.ts';
import { startCluster } from './start-cluster.ts';
import { keepWriting } from './writers.ts';

const endings = [];
let cluster, nodes, owner, she, he;
/** Their letters were in a dying server's hands, and met a dead mail server. */
const [orphan, latecomer] = [newAccount(), newAccount()];

beforeAll(async () => {
  cluster = await startCluster((end) => endings.unshift(end));
  nodes = cluster.nodes;
});
afterAll(async () => {
  for (const { mailLine } of nodes ?? []) mailLine.turn('dead');
  for (const end of endings) await end();
});

const logOf = (node) =>
  node.process.output.stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const onEach = (work) => Promise.all(nodes.map(work));
const statusOnEach = (path) => onEach(async (node) => (await node.as().call(path)).status);
const letters = () => cluster.app.db('jobs').where({ kind: 'mail.letter' });
const unsent = () => letters().select('attempts', 'lastError');

async function conversationAfter(after) {
  const { messages } = await he.must('/user/messages', { userId: she.id, after });
  if (messages.length === 0) return [];
  const page = messages.map(({ seq, text }) => ({ seq, text }));
  return [...page, ...(await conversationAfter(page.at(-1).seq))];
}

/** Whatever `mishap` does, each acknowledged message is there once, in its place. Answers the failures. */
async function underWrites(mishap) {
  const { lastSeq } = await he.must('/user/messages', { userId: she.id });
  const writers = keepWriting(she, he.id, () => cluster.app.db('rate_limits').update({ used: 0 }));
  await writers.progress();
  await mishap(writers);
  await writers.progress();
  const acknowledged = await writers.stop();
  expect(await conversationAfter(lastSeq)).toEqual(acknowledged);
  return [...writers.failures];
}

test('two servers that start together on an empty database apply each migration once', () => {
  const applied = nodes.flatMap((node) => logOf(node).find(({ msg }) => msg === 'ready').migrated);
  expect(applied).toEqual(Object.keys(migrations));
});

test('two people sign up, pay, give their details and upload, on alternate servers', async () => {
  she = await member(cluster, 'pending');
  he = await man(cluster, 'pending');
  for (const file of [she.photo, she.document]) {
    const [first, second] = await onEach(async (node) => {
      const response = await node.as(she.token).request(file);
      expect(response.status).toBe(200);
      return Buffer.from(await response.arrayBuffer());
    });
    expect(first).toEqual(second);
  }
  expect(await keysOf(cluster.app.storage)).toHaveLength(8);
  expect(await cluster.app.db('payments').pluck('state')).toEqual(['COMPLETED', 'COMPLETED']);
  for (const node of nodes) {
    const served = logOf(node).filter(({ method }) => method === 'POST');
    expect(served.length).toBeGreaterThan(2);
  }
});

test('reviewers on different servers never hold the same case', async () => {
  owner = await staffMember(cluster, 'owner');
  const staff = [owner, await staffMember(cluster, 'reviewer')];
  const desks = nodes.map((node, index) => node.as(staff[index].token));
  const cases = await Promise.all(
    desks.map(async (desk) => (await desk.must('/admin/review/next', { queue: 'profiles' })).case),
  );
  const held = cases.map((each) => each.member.id);
  expect(new Set(held)).toEqual(new Set([she.id, he.id]));

  const { claim } = await desks[1].must('/admin/review/claim', { userId: held[0] });
  expect(claim.mine).toBe(false);
  for (const [index, desk] of desks.entries()) {
    await desk.must('/admin/user/update', { userId: held[index], status: 'ACTIVE' });
  }
});

test('they find each other, and a message to one server ends a long poll on the other', async () => {
  const found = await he.must('/user/getProfile');
  expect(found.userData.map(({ id }) => id)).toEqual([she.id]);
  await he.must('/user/interests/send', { userId: she.id });
  await she.must('/user/interests/accept', { userId: he.id });

  for (const [here, there] of [nodes, nodes.toReversed()]) {
    const { revision } = await she.must('/user/inbox/wait');
    const poll = here.as(she.token).must('/user/inbox/wait', { revision });
    // Asked after it and answered, so by now the first poll is waiting too.
    await here.as(she.token).must('/user/inbox/wait', { revision, seconds: 0 });
    const message = { userId: she.id, clientId: `hello ${revision}`, text: 'नमस्कार' };
    await there.as(he.token).must('/user/messages/send', message);
    expect((await poll).revision).toBeGreaterThan(revision);
  }
  expect((await she.must('/user/inbox')).unreadMessages).toBe(2);
  expect((await he.must('/user/contact', { userId: she.id })).mobileNumber).toBe(she.mobileNumber);
});

test("a change on one server holds in the other's next search, count and list", async () => {
  for (const [diet, here, there] of [
    ['vegan', ...nodes],
    ['jain', ...nodes.toReversed()],
  ]) {
    const found = async (filters) => {
      const { count } = await there.as(he.token).must('/user/searchCount', filters);
      expect((await there.as(he.token).must('/user/getProfile', filters)).count).toBe(count);
      return count;
    };
    expect(await found({ diet })).toBe(0);
    await here.as(she.token).must('/user/updateUser', { userDetails: sampleDetails({ diet }) });
    expect(await found({ diet })).toBe(1);
    expect((await there.as(owner.token).must('/admin/users', { diet })).total).toBe(1);
    await here.as(she.token).must('/user/settings', { paused: true });
    expect(await found({})).toBe(0);
    await here.as(she.token).must('/user/settings', { paused: false });

    // Written by a process that is neither server.
    const other = await listed(cluster, { diet: 'eggetarian' });
    expect(await found({ diet: 'eggetarian' })).toBe(1);
    await here.as(he.token).must('/user/blocks/add', { userId: other.publicId });
    expect(await found({ diet: 'eggetarian' })).toBe(0);
    await withMember(cluster.app, other, (tx, row) => deleteMember(tx, 'system', row));
    expect((await there.as(owner.token).must('/admin/users', { diet: 'eggetarian' })).total).toBe(
      0,
    );
  }
});

test('an export made on one server is followed on the other', async () => {
  const { text, headers } = await nodes[0]
    .as(owner.token)
    .call('/admin/users/export', { status: 'ACTIVE' });
  expect(text).toContain(she.mobileNumber);
  const exportId = headers.get('X-Export-Id');
  const progress = await nodes[1].as(owner.token).must('/admin/users/exportProgress', { exportId });
  expect(progress).toMatchObject({ written: 2, finished: true });
});

test('the servers share one rate limit, and send each letter once between them', async () => {
  async function guess(index) {
    const spoofing = cluster.as(undefined, { 'X-Forwarded-For': `192.0.2.${index}` });
    const wrong = { mobileNumber: '9000999999', password: 'a wrong guess' };
    return (await spoofing.call('/user/login', wrong)).status;
  }
  // In turn past the limit: a guess that races with those beyond it may be refused along with them.
  const allowed = Array.from({ length: 10 }, (_, index) => guess(index));
  expect(await Promise.all(allowed)).toEqual(Array(10).fill(401));
  expect([await guess(10), await guess(11)]).toEqual([429, 429]);

  // The letters of approval need not wait out their minute.
  await letters().whereNotNull('name').where({ attempts: 0 }).update({ runAt: 0 });
  const accounts = Array.from({ length: 6 }, newAccount);
  await Promise.all(accounts.map((account) => cluster.visitor.must('/user/create', account)));
  await expect.poll(unsent).toEqual([]);
  expect(accounts.map(({ email }) => cluster.mailTo(email).length)).toEqual(Array(6).fill(1));
});

test('a flood of requests for codes stays within the caps, and each code is sent once', async () => {
  /** Asks both servers at once, and answers how many requests were taken. */
  async function flood(requests, numberOf, networkOf) {
    const answers = await Promise.all(
      Array.from({ length: requests }, (_, index) => {
        const headers = { 'X-Forwarded-For': `203.0.113.${networkOf(index)}` };
        const caller = createCaller(nodes[index % 2].process.url, undefined, headers);
        return caller.call('/user/sendCode', { mobileNumber: numberOf(index) });
      }),
    );
    expect(answers.filter(({ status }) => status !== 200 && status !== 429)).toEqual([]);
    return answers.filter(({ status }) => status === 200).length;
  }
  const setCap = async (dailyCap) =>
    owner.must('/admin/sms/save', { ...(await owner.must('/admin/sms')).rules, dailyCap });
  const one = '9000500001';

  for (let round = 0; round < 14; round++) {
    await flood(
      6,
      () => one,
      (index) => 110 + 10 * round + index,
    );
    // As if the wait before a second copy were over.
    await cluster.app.db('sms_codes').update({ sentAt: 0 });
  }
  expect(
    await flood(
      170,
      (index) => `900051${1000 + index}`,
      () => 100,
    ),
  ).toBe(150);
  await setCap(9);
  await cluster.app.db('sms_days').delete();
  expect(
    await flood(
      40,
      (index) => `900052${1000 + index}`,
      (index) => index,
    ),
  ).toBe(9);
  await setCap(1000);

  await expect.poll(() => cluster.app.db('jobs').where({ kind: 'sms.code' })).toEqual([]);
  const codes = cluster.sms.received.filter(({ to }) => to.startsWith('90005'));
  expect(codes.filter(({ to }) => to === one)).toHaveLength(12);
  expect(codes).toHaveLength(12 + 150 + 9);
});

test('a server is killed under writes with a job in hand, and nothing acknowledged is lost', async () => {
  const failures = await underWrites(async (writers) => {
    for (const { mailLine } of nodes) mailLine.turn('silent');
    await cluster.visitor.must('/user/create', orphan);
    await expect.poll(() => nodes.some(({ mailLine }) => mailLine.unanswered() > 0)).toBe(true);
    const victim = nodes.find(({ mailLine }) => mailLine.unanswered() > 0);
    await victim.process.stop('SIGKILL');
    expect(cluster.mailTo(orphan.email)).toEqual([]);
    for (const { mailLine } of nodes) mailLine.turn('open');
    await writers.progress();
    await victim.startAgain();
  });
  expect(failures).toEqual(['502']);
});

test('MySQL is killed under writes; the servers say so, lose nothing and recover unaided', async () => {
  const failures = await underWrites((writers) =>
    cluster.mysql.restart(async () => {
      expect(await statusOnEach('/ready')).toEqual([503, 503]);
      const { text } = await cluster.as(cluster.settings.METRICS_TOKEN).call('/metrics');
      expect(text).toContain('\nsobat_database_up 0');
      await expect.poll(() => writers.failures.size).toBeGreaterThan(0);
    }),
  );
  expect(failures).toEqual(['503 UNAVAILABLE']);
  await expect.poll(() => statusOnEach('/ready')).toEqual([200, 200]);
});

test('a dead mail server fails no request', async () => {
  for (const { mailLine } of nodes) mailLine.turn('dead');
  await cluster.visitor.must('/user/create', latecomer);
  await expect
    .poll(unsent)
    .toContainEqual(expect.objectContaining({ lastError: expect.any(String) }));
  expect(cluster.mailTo(latecomer.email)).toEqual([]);
  for (const { mailLine } of nodes) mailLine.turn('open');
});

test('a server that is killed while it migrates leaves no lock behind', async () => {
  const DATABASE_URL = await createMysqlDatabase(cluster.mysql.url, 'interrupted');
  const sobat = await createSobat({ SECRET_KEY: cluster.settings.SECRET_KEY });
  onTestFinished(() => sobat.close());
  // In the middle of the second migration.
  const line = await startRelay(DATABASE_URL, (bytes) => {
    if (!/create table[^(]*`payments`/i.test(bytes.toString())) return;
    line.turn('silent');
    void first.stop('SIGKILL');
  });
  onTestFinished(() => line.close());
  const first = sobat.launch(['serve'], { DATABASE_URL: line.url });
  expect((await first.ended).code).toBeNull();

  const { code, stdout } = await sobat.run(['migrate'], { DATABASE_URL });
  expect([code, stdout.match(/^Applied/gm)?.length]).toEqual([
    0,
    Object.keys(migrations).length - 1,
  ]);
});

test('without the store, files are a clear 503 and the rest goes on', async () => {
  const photo = await picture(120, 150).jpeg().toBuffer();
  const inHindi = cluster.as(she.token, { 'Accept-Language': 'hi' });
  cluster.storeLine.turn('dead');
  const { status, data } = await inHindi.upload('profilePhoto', photo);
  expect([status, data.message]).toEqual([503, expect.stringContaining('कोशिश करें')]);
  expect((await she.request(she.photo)).status).toBe(503);
  expect((await he.call('/user/getProfile')).status).toBe(200);
  expect(await statusOnEach('/ready')).toEqual([200, 200]);

  cluster.storeLine.turn('open');
  expect((await she.request(she.photo)).status).toBe(200);
});

test('she downloads her data and leaves, and her files leave the bucket', async () => {
  const { names, json } = await unzip(she, '/user/downloadData');
  expect(names.filter((name) => name.endsWith('.webp'))).toHaveLength(2);
  expect(json).toContain(she.email);

  await she.must('/user/deleteUserProfile');
  const answers = await onEach(async (node) => [
    (await node.as(she.token).call('/user/info')).status,
    (await node.as(he.token).call('/user/profile', { userId: she.id })).status,
  ]);
  expect(answers.flat()).toEqual([401, 404, 401, 404]);
  await expect.poll(() => keysOf(cluster.app.storage)).toHaveLength(4);
});

test('a server that is told to stop answers its long polls, wanted or not, and ends cleanly', async () => {
  const [node] = nodes;
  const caller = node.as(he.token);
  const { revision } = await caller.must('/user/inbox/wait');
  const earlier = logOf(node).length;
  const poll = caller.call('/user/inbox/wait', { revision });
  const abandoned = new AbortController();
  const gone = caller.request('/api/user/inbox/wait', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ revision }),
    signal: abandoned.signal,
  });
  await caller.must('/user/inbox/wait', { revision, seconds: 1 });
  abandoned.abort();
  await expect(gone).rejects.toThrow('aborted');

  expect((await node.process.stop()).code).toBe(0);
  expect((await poll).status).toBe(200);
  const logged = logOf(node).slice(earlier);
  expect(logged.filter(({ level }) => level === 'error')).toEqual([]);
});

test('with DRAIN_SECONDS it first says that it is not ready, and goes on serving', async () => {
  const [node] = nodes;
  await node.startAgain({ DRAIN_SECONDS: '300' });
  onTestFinished(() => node.process.stop('SIGKILL'));
  void node.process.stop();
  await expect.poll(() => statusOnEach('/ready')).toEqual([503, 200]);
  expect((await node.as(he.token).call('/user/info')).status).toBe(200);
});

test("the killed server's letter and the dead mail server's both arrive", async () => {
  await expect.poll(unsent).toEqual([]);
  for (const { email } of [orphan, latecomer]) {
    // A crash just after sending makes a second copy, which a mail program drops by its id.
    expect(new Set(cluster.mailTo(email).map(({ messageId }) => messageId)).size).toBe(1);
  }
});
