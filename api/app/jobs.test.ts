import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';
import { queueNewsSms } from '#api/features/sms/send.ts';
import { transact } from '#api/platform/db/transact.ts';
import { enqueue } from '#api/platform/jobs/job.ts';
import { createWorker } from '#api/platform/jobs/worker.ts';
import { createSmtpMailer } from '#api/platform/mail/mailer.ts';
import { Invitation } from '#api/features/members/invitations.ts';
import { finishCheckout, member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startSmtpServer } from '#api/testing/smtp-server.ts';
import { jobs } from './jobs.ts';

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const mail = { id: 'a', to: 'asha@example.com', subject: 'Hello', text: 'Hello' };
const waiting = async (site, kind) => (await site.app.db('jobs').where({ kind })).length;

/** A running worker, and a promise that stands for a service that hangs until the test ends. */
async function startWorker(site) {
  let release;
  const hang = new Promise((resolve) => (release = resolve));
  const worker = await createWorker(site.app, jobs);
  worker.start();
  return { hang, stop: () => Promise.all([worker.stop(), release()]) };
}

test('while the mail server hangs, payments are credited and files erased', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  const { instrumentResponse } = await asha.must('/user/makePayment');
  site.simulator.misbehave((possible) => possible.find((fault) => fault === 'missingWebhook'));
  await finishCheckout(instrumentResponse.redirectInfo.url, 'success');
  const sockets = [];
  const silent = createServer((socket) => sockets.push(socket)).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const url = `smtp://127.0.0.1:${silent.address().port}?greetingTimeout=${HOUR}&socketTimeout=${HOUR}`;
  site.app.mailer = createSmtpMailer(url);
  for (let count = 0; count < 12; count++) await enqueue(site.app, 'mail.send', mail);

  const { stop } = await startWorker(site);
  try {
    await eventually(() => sockets.length).toBe(4);
    await enqueue(site.app, 'files.erase', ['photos/aa/gone.webp']);
    site.passTime(MINUTE);
    await eventually(async () => (await asha.must('/user/info')).state).toBe('incomplete');
    await eventually(() => waiting(site, 'files.erase')).toBe(0);
    expect(sockets).toHaveLength(4);
  } finally {
    const stopped = stop();
    silent.close();
    for (const socket of sockets) socket.destroy();
    await stopped;
  }
});

test('while the SMS gateway hangs, payments are credited, files erased and letters sent', async ({
  site,
}) => {
  const asha = await member(site, 'unpaid');
  const { instrumentResponse } = await asha.must('/user/makePayment');
  site.simulator.misbehave((possible) => possible.find((fault) => fault === 'missingWebhook'));
  await finishCheckout(instrumentResponse.redirectInfo.url, 'success');
  site.sms.misbehave('hang');
  for (let count = 10; count < 22; count++) {
    const to = `90005000${count}`;
    await site.visitor.must('/user/sendCode', { mobileNumber: to });
    await transact(site.app, (tx) => queueNewsSms(tx, { to, member: { id: 1, language: 'en' } }));
  }

  const { stop } = await startWorker(site);
  try {
    await eventually(site.sms.hanging).toBe(8);
    await enqueue(site.app, 'files.erase', ['photos/aa/gone.webp']);
    await enqueue(site.app, 'mail.send', mail);
    site.passTime(MINUTE);
    await eventually(async () => (await asha.must('/user/info')).state).toBe('incomplete');
    await eventually(() => waiting(site, 'files.erase')).toBe(0);
    await eventually(() => waiting(site, 'mail.send')).toBe(0);
    expect(await waiting(site, 'sms.code')).toBeGreaterThan(0);
  } finally {
    const stopped = stop();
    site.sms.misbehave(null);
    await stopped;
  }
});

test('while the gateway and the store of files hang, letters go out', async ({ site }) => {
  for (let count = 0; count < 4; count++) {
    await (await member(site, 'unpaid')).must('/user/makePayment');
  }
  await site.runJobs();
  const { hang, stop } = await startWorker(site);
  let hung = 0;
  function neverAnswer() {
    hung += 1;
    return hang;
  }
  site.app.gateway = { ...site.app.gateway, orderStatus: neverAnswer };
  site.app.storage = { ...site.app.storage, remove: neverAnswer };
  try {
    for (let count = 0; count < 4; count++) await enqueue(site.app, 'files.erase', ['a']);
    site.passTime(MINUTE);
    await eventually(() => hung).toBe(8);
    await enqueue(site.app, 'mail.send', mail);
    await eventually(() => waiting(site, 'mail.send')).toBe(0);
  } finally {
    await stop();
  }
});

async function refusingMailServer(site, responseCode, words) {
  const smtp = await startSmtpServer();
  onTestFinished(() => smtp.close());
  Object.assign(smtp.state, { refusing: true, responseCode, words });
  site.app.mailer = createSmtpMailer(smtp.url);
  return smtp;
}

test('a letter that is refused for good is tried once, and others again', async ({ site }) => {
  const smtp = await refusingMailServer(site, 550, '5.1.1 No such user');
  const owner = await staffMember(site, 'owner');
  async function send(refusal) {
    Object.assign(smtp.state, refusal);
    await enqueue(site.app, 'mail.send', mail);
    await site.runJobs();
  }
  await send({});
  await send({ responseCode: 550, words: '5.4.5 Daily limit' });
  await send({ responseCode: 530, words: 'Sign in first' });
  await send({ responseCode: 451, words: 'Try later' });

  smtp.state.refusing = false;
  site.passTime(MINUTE);
  await site.runJobs();
  expect(smtp.received).toHaveLength(3);
  expect((await owner.must('/admin/jobs')).jobs).toMatchObject([
    { cause: 'mailAddress', failures: 1, state: 'givenUp' },
  ]);
});

test('an invitation that is refused for good is left to a phone call', async ({ site }) => {
  const { id } = await member(site, 'unpaid');
  await site.runJobs();
  const { id: memberId } = await withMember(site.app, { publicId: id }, (tx, self) =>
    changeMember(tx, self, { importedAt: tx.now(), passwordHash: null }),
  );
  await Invitation.query(site.app.db).insert({ memberId, channel: 'email', dueAt: 0, failures: 0 });
  await refusingMailServer(site, 550, 'No such user');
  site.passTime(DAY);
  await site.runJobs();
  expect(await Invitation.query(site.app.db)).toMatchObject([{ channel: 'phone', dueAt: null }]);
});
