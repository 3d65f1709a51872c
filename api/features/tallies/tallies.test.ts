import fc from 'fast-check';
import { expect } from 'vitest';
import { addDays, DAY, dayInIndia, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { up as addTallies } from '#api/migrations/028-search-index.ts';
import { transact } from '#api/platform/db/transact.ts';
import { listed } from '#api/testing/listed.ts';
import { finishCheckout, member, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startStaffSession } from '../access/staff-sessions.ts';
import { Staff } from '../access/models.ts';
import { Payment } from '../billing/model.ts';
import { Member } from '../members/model.ts';
import { changeMember, withMember } from '../members/store.ts';
import { foldTallies, recountTallies } from './upkeep.ts';

const recount = (site) => transact(site.app, recountTallies);
const sum = (rows, column) => rows.reduce((total, row) => total + row[column], 0);

const decide = (status) => (owner, person) =>
  owner.call('/admin/user/update', { userId: person.id, status, reason: 'unreadable' });
const suspend = (suspended) => (owner, person) =>
  owner.call('/admin/user/suspend', { userId: person.id, suspended, reason: 'Testing' });
const edit = (details) => (_owner, person) =>
  person.call('/user/updateUser', { userDetails: sampleDetails(details) });

/** Each may be refused, in the state that the others have left. */
const DEEDS = {
  approve: decide('ACTIVE'),
  reject: decide('REJECT'),
  async undo(owner, person) {
    const { data } = await decide('REJECT')(owner, person);
    return owner.call('/admin/review/undo', { decisionId: data.decisionId ?? 'none' });
  },
  suspend: suspend(true),
  restore: suspend(false),
  move: edit({ city: 'Panaji', state: 'Goa' }),
  correctGender: edit({ gender: 'Male' }),
  marry: (_owner, person) => person.call('/user/married', { met: 'here' }),
  unmarry: (_owner, person) => person.call('/user/married/undo'),
  async payOnline(_owner, person) {
    const { data } = await person.call('/user/makePayment');
    if (data.orderId) await finishCheckout(data.instrumentResponse.redirectInfo.url, 'success');
    return person.call('/user/paymentStatus', { orderId: data.orderId ?? 'none' });
  },
  openOrder: (_owner, person) => person.call('/user/makePayment'),
  payAtOffice: (owner, person) =>
    owner.call('/admin/payments/record', {
      userId: person.id,
      amount: 450,
      confirmAmount: true,
      reason: 'A concession',
      paidOn: '2027-03-09',
    }),
  async refund(owner, person) {
    const { data } = await owner.call('/admin/payments', { userId: person.id });
    const orderId = data.payments?.[0]?.orderId ?? 'none';
    return owner.call('/admin/payments/refund', { orderId, reason: 'mistake', byHand: true });
  },
};

async function expectPlainFigures(site, owner) {
  const { db, now } = site.app;
  const [members, payments] = [await db('members'), await db('payments')];
  const [decisions, marriages] = [await db('decisions'), await db('marriages')];
  const today = dayInIndia(now());

  for (const period of [{}, { from: today }, { to: addDays(today, -1) }]) {
    const within = (at) =>
      at !== null && dayInIndia(at) >= (period.from ?? '') && dayInIndia(at) <= (period.to ?? '9');
    for (const filter of [{}, { method: 'cash' }, { state: 'PENDING' }]) {
      const own = payments.filter((row) => Object.keys(filter).every((k) => row[k] === filter[k]));
      const fees = own.filter(({ state }) => state === 'COMPLETED');
      const moved = own.filter((row) => within(row.completedAt) || within(row.refundedAt));
      const rupeesAt = (when) => {
        const moving = fees.filter((row) => within(row[when]));
        return sum(moving, 'amountPaise') / 100;
      };
      expect(await owner.must('/admin/payments', { ...period, ...filter })).toMatchObject({
        total: (period.from || period.to ? moved : own).length,
        received: rupeesAt('completedAt'),
        refunded: rupeesAt('refundedAt'),
      });
    }
    const made = decisions.filter(({ at }) => within(at));
    const waits = made.filter(({ waitedMs }) => waitedMs !== null);
    expect(await owner.must('/admin/decisions', period)).toMatchObject({
      total: made.length,
      averageMinutes:
        waits.length > 0 ? Math.round(sum(waits, 'waitedMs') / waits.length / MINUTE) : null,
    });
  }
  expect(await owner.must('/admin/user/getDashboard')).toMatchObject({
    totalUsers: members.length,
    married: marriages.length,
  });
  expect((await owner.must('/admin/review/backlog')).profiles.waiting).toBe(
    members.filter((row) => row.status === 'PENDING' && !row.suspendedAt && row.paidUntil > now())
      .length,
  );
}

test('whatever happens, and however much of it at once, every tally equals a plain count', async ({
  site,
}) => {
  const people = [];
  for (const state of ['unpaid', 'unpaid', 'unpaid', 'pending', 'pending', 'pending', 'active']) {
    people.push(await member(site, state));
  }
  await staffMember(site, 'owner');
  const { id: ownerId } = await Staff.query(site.app.db).findOne({ role: 'owner' });
  const deeds = fc.array(fc.constantFrom(...Object.keys(DEEDS)), { minLength: 7, maxLength: 7 });
  const done = new Set();

  for (const [round, names] of fc.sample(deeds, { seed: 7, numRuns: 24 }).entries()) {
    site.passTime(5 * HOUR);
    const owner = site.as(await startStaffSession(site.app, ownerId));
    const doing = names.map(async (name, index) => {
      const { status } = await DEEDS[name](owner, people[index]);
      expect(status, name).toBeLessThan(500);
      if (status === 200) done.add(name);
    });
    // Two servers fold while all this goes on.
    const folding = round % 3 === 0 ? [foldTallies.run(site.app), foldTallies.run(site.app)] : [];
    await Promise.all([...doing, ...folding]);
    if (round === 20) await people[3].must('/user/deleteUserProfile');
    if (round % 6 === 5) {
      await expectPlainFigures(site, owner);
      expect(await recount(site), `round ${round}`).toBe(0);
    }
  }
  expect(done).toEqual(new Set(Object.keys(DEEDS)));

  await member(site, 'unpaid');
  site.passTime(400 * DAY);
  await site.runJobs();
  await expectPlainFigures(site, site.as(await startStaffSession(site.app, ownerId)));
  expect(await recount(site)).toBe(0);

  const kept = await site.app.db('tallies');
  await addTallies(site.app.db);
  expect(new Set(await site.app.db('tallies')), 'as the migration counts').toEqual(new Set(kept));
});

test('any write through a model keeps the tallies, and only a counted column costs a query', async ({
  site,
}) => {
  const { id: publicId } = await member(site, 'active');
  await listed(site, { city: 'Pune' });
  const tallyWrites = async (work) => {
    const queries = [];
    await withMember(site.app, { publicId }, async (tx, self) => {
      tx.db.on('query', ({ sql }) => queries.push(sql));
      await work(tx, self);
    });
    expect(await recount(site)).toBe(0);
    return queries.filter((sql) => sql.includes('tally_changes')).length;
  };

  const pause = (tx, self) => changeMember(tx, self, { pausedAt: 1, status: self.status });
  expect(await tallyWrites(pause)).toBe(0);
  expect(await tallyWrites(({ db }) => Payment.query(db).patch({ flaggedAt: 1 }))).toBe(0);
  // Two rows at once, neither of which matches the condition afterwards.
  const rejectAll = ({ db }) =>
    Member.query(db).where({ status: 'ACTIVE' }).patch({ status: 'REJECT' });
  expect(await tallyWrites(rejectAll)).toBe(2);
  expect(await tallyWrites(({ db }) => Payment.query(db).increment('amountPaise', 100))).toBe(2);
  expect(await tallyWrites(({ db }) => Payment.query(db).delete())).toBe(1);

  await expect(Member.query(site.app.db).patch({ status: null })).rejects.toThrow('transaction');
});

test('a recount corrects what was edited by hand, and leaves no line of no one', async ({
  site,
}) => {
  await listed(site, {}, { status: 'PENDING' });
  const support = await staffMember(site, 'support');
  const waiting = async () => (await support.must('/admin/review/backlog')).profiles.waiting;
  await site.app.db('members').update({ status: 'REJECT' });
  expect(await waiting()).toBe(1);

  expect(await recount(site)).toBe(2);
  expect(await waiting()).toBe(0);
  expect(await site.app.db('tallies').where({ status: 'PENDING' })).toEqual([]);
  expect(await site.app.db('tally_changes')).toEqual([]);
});
