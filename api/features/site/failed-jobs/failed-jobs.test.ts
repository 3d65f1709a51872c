import { expect, onTestFinished } from 'vitest';
import { jobs } from '#api/app/jobs.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import { defineJob } from '#api/platform/jobs/job.ts';
import { createWorker } from '#api/platform/jobs/worker.ts';
import { createSmtpMailer } from '#api/platform/mail/mailer.ts';
import { queueMail } from '#api/platform/mail/send-mail.ts';
import { staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startSmtpServer } from '#api/testing/smtp-server.ts';
import { taskOf } from './explain.ts';

async function eventsSeenBy(owner) {
  const { events } = await owner.must('/admin/audit');
  return events
    .filter(({ action }) => action.startsWith('jobs'))
    .map(({ action, detail }) => [action, detail.count ?? detail.reason])
    .toReversed();
}

test('a mail failure shows at once with its cause, and a retry sends it', async ({ site }) => {
  const [smtp, gone] = [await startSmtpServer(), await startSmtpServer()];
  onTestFinished(() => smtp.close());
  await gone.close();
  const owner = await staffMember(site, 'owner');
  const write = (email) => queueMail(site.app, { email, language: 'en' }, 'complaintReceived', {});
  site.app.mailer = createSmtpMailer(gone.url);
  for (const email of ['asha@example.com', 'meera@example.com']) await write(email);
  expect(await owner.must('/admin/jobs/count')).toEqual({ count: 0 });

  await site.runJobs();
  expect(await owner.must('/admin/jobs/count')).toEqual({ count: 2 });
  const [unwanted, wanted] = (await owner.must('/admin/jobs')).jobs;
  expect(wanted).toEqual({
    id: expect.any(String),
    task: 'email',
    cause: 'mailUnreachable',
    failures: 1,
    lastFailedAt: '2027-03-10T06:30:00.000Z',
    state: 'waiting',
    nextTryAt: '2027-03-10T06:30:05.000Z',
    mayDiscard: true,
  });
  await owner.must('/admin/jobs/discard', { jobId: unwanted.id });

  async function retryWith(url) {
    site.app.mailer = url && createSmtpMailer(url);
    await owner.must('/admin/jobs/retry', { jobId: wanted.id });
    await site.runJobs();
    return (await owner.must('/admin/jobs')).jobs.map(({ cause, failures }) => [cause, failures]);
  }
  expect(await retryWith(null)).toEqual([['mailNotSetUp', 2]]);
  expect(await retryWith(smtp.url.replace('word', 'wrong'))).toEqual([['mailSignIn', 3]]);
  Object.assign(smtp.state, { refusing: true, responseCode: 550 });
  expect(await retryWith(smtp.url)).toEqual([['mailAddress', 4]]);
  smtp.state.refusing = false;
  expect(await retryWith(smtp.url)).toEqual([]);
  expect(smtp.received.map(({ recipients }) => recipients)).toEqual([['asha@example.com']]);
  expect((await owner.call('/admin/jobs/retry', { jobId: wanted.id })).status).toBe(404);
  expect(await eventsSeenBy(owner)).toEqual([
    ['jobsDiscarded', 'email'],
    ...Array(4).fill(['jobsRetried', 'email']),
  ]);
});

test('needed work cannot be discarded, and a job in hand is not run twice', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  let work = () => Promise.reject(new Error('select secret-code-4821'));
  const watch = defineJob('payment.watch', () => work());
  const worker = await createWorker(site.app, [
    watch,
    defineBatchedRoutine('x.sweep', 1000, () => work()),
  ]);
  await watch.enqueue(site.app, { code: 'secret-code-4821' });
  await worker.drain();

  const listed = await owner.call('/admin/jobs');
  expect(listed.text).not.toContain('secret');
  expect(listed.data.jobs).toMatchObject([
    { task: 'payment', cause: 'unknown', mayDiscard: false },
    { task: 'upkeep', cause: 'unknown', mayDiscard: false },
  ]);
  for (const { id } of listed.data.jobs) {
    expect((await owner.call('/admin/jobs/discard', { jobId: id })).code).toBe('JOB_STILL_NEEDED');
  }

  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  let started = 0;
  work = () => {
    started += 1;
    return finished;
  };
  expect(await owner.must('/admin/jobs/retryAll')).toEqual({ count: 2 });
  const drained = worker.drain();
  await expect.poll(() => started, { timeout: 30_000 }).toBe(2);
  expect((await owner.must('/admin/jobs')).jobs.map(({ state }) => state)).toEqual([
    'trying',
    'trying',
  ]);
  expect(await owner.must('/admin/jobs/retryAll')).toEqual({ count: 0 });
  finish();
  await drained;
  expect(started).toBe(2);
  expect(await owner.must('/admin/jobs')).toEqual({ jobs: [], total: 0, givenUp: 0 });
});

test('a thousand failures are listed, and handled in bulk', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const now = site.app.now();
  async function storeGivenUp(length) {
    const row = { kind: 'files.erase', payload: '', runAt: now, attempts: 80, failedAt: now };
    const failure = { failures: 80, lastErrorAt: now, lastError: 'Error: EACCES: denied' };
    const rows = Array.from({ length }, () => ({ ...row, ...failure }));
    await site.app.db.transaction((db) => insertMany(db, 'jobs', rows));
  }
  await storeGivenUp(1001);
  expect(await owner.must('/admin/jobs/count')).toEqual({ count: 1000 });
  expect(await owner.must('/admin/jobs', { page: 100 })).toMatchObject({
    jobs: [{ task: 'erasing', cause: 'storage', failures: 80, state: 'givenUp', mayDiscard: true }],
    total: 1001,
    givenUp: 1001,
  });
  expect(await owner.must('/admin/jobs/retryAll')).toEqual({ count: 1001 });

  await storeGivenUp(2);
  expect(await owner.must('/admin/jobs/discardGivenUp')).toEqual({ count: 2 });
  expect(await owner.must('/admin/jobs')).toMatchObject({ total: 1001, givenUp: 0 });
  expect(await eventsSeenBy(owner)).toEqual([
    ['jobsRetried', 1000],
    ['jobsRetried', 1],
    ['jobsDiscarded', 2],
  ]);
});

test('only a routine goes by the name of upkeep', () => {
  const unnamed = jobs.filter(({ kind, routine }) => !routine && taskOf(kind) === 'upkeep');
  expect(unnamed.map(({ kind }) => kind)).toEqual([]);
});
