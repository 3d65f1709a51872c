import fc from 'fast-check';
import { expect } from 'vitest';
import { LIST_SORTS, LIST_STATUSES } from '#shared/contracts/calls/directory.ts';
import { addDays, HOUR } from '#shared/domain/calendar.ts';
import { STAGES } from '#shared/domain/stages.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { transact } from '#api/platform/db/transact.ts';
import { listed } from '#api/testing/listed.ts';
import { test } from '#api/testing/site-per-test.ts';
import { recountTallies } from '../tallies/upkeep.ts';
import { pageOfMembers } from './page.ts';
import { filteredMembers, sorted } from './queries.ts';

const rarely = (values) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, values);
const hours = fc.nat(6 * 24).map((count) => count * HOUR);
const day = fc.nat(6).map((days) => addDays('2027-03-10', days));

/** Skewed, with ties in every sort, and with places that go together. */
const memberColumns = (now) =>
  fc.record({
    status: fc.constantFrom(null, 'PENDING', 'REJECT', 'ACTIVE', 'ACTIVE', 'ACTIVE'),
    stage: fc.nat(STAGES.length - 1),
    gender: fc.constantFrom('', 'Male', 'Male', 'Female', 'Female', 'other'),
    cityKey: fc.constantFrom('', 'nashik', 'panaji', 'pune', 'pune'),
    suspendedAt: fc.constantFrom(null, null, null, now),
    paidUntil: fc.constantFrom(null, now, now + HOUR, now + HOUR),
    joinedAt: hours.map((later) => now + later),
    submittedAt: fc.option(hours.map((later) => now + later)),
    income: fc.integer({ min: -1, max: 5 }),
    nameKey: fc.constantFrom('', 'asha', 'Zoya', 'मीरा'),
  });

const listQuery = fc.record({
  status: fc.option(fc.constantFrom(...LIST_STATUSES), { freq: 2 }),
  fullName: rarely(fc.constantFrom('copy1@', '900040', 'patil', 'pa', 'asha patil')),
  gender: rarely(fc.constantFrom('Male', 'other')),
  state: rarely(fc.constantFrom('Goa', 'Maharashtra')),
  city: rarely(fc.constantFrom('पुणे', 'Panaji')),
  stage: rarely(fc.constantFrom(...STAGES)),
  reached: rarely(fc.constantFrom(...STAGES)),
  suspended: rarely(fc.boolean()),
  paid: rarely(fc.boolean()),
  joinedFrom: rarely(day),
  joinedTo: rarely(day),
  submittedFrom: rarely(day),
  submittedTo: rarely(day),
  sort: fc.option(fc.constantFrom(...LIST_SORTS)),
  order: fc.constantFrom('asc', 'desc', null),
});

test('any page and its total are those of the plain query', async ({ site }) => {
  const { app } = site;
  await listed(site);
  const { id: _id, ...first } = await app.db('members').first();
  const rows = fc.sample(memberColumns(app.now()), { seed: 1, numRuns: 500 }).map((row, n) => ({
    ...first,
    ...row,
    state: row.cityKey === 'panaji' ? 'Goa' : 'Maharashtra',
    publicId: `copy${n}`,
    mobileNumber: String(9_000_400_000 + n),
    email: `copy${n}@example.com`,
  }));
  await transact(app, async (tx) => {
    await insertMany(tx.db, 'members', rows);
    const terms = await tx.db('name_terms').pluck('term');
    const ids = await tx.db('members').where('income', '<', 3).pluck('id');
    const namesakes = ids.flatMap((memberId) => terms.map((term) => ({ term, memberId })));
    await insertMany(tx.db, 'name_terms', namesakes);
    await recountTallies(tx);
  });

  let filled = 0;
  const paging = fc.record({ page: fc.nat(2), pageSize: fc.integer({ min: 1, max: 6 }) });
  await fc.assert(
    fc.asyncProperty(listQuery, paging, async (query, { page, pageSize }) => {
      const all = await sorted(filteredMembers(app, query), query).pluck('id');
      const ids = all.slice(page * pageSize, (page + 1) * pageSize);
      const answer = await pageOfMembers(app, { ...query, page, pageSize });
      expect(answer).toEqual({ total: all.length, ids });
      if (ids.length > 0) filled += 1;
    }),
    { seed: 2, numRuns: 400, examples: [[{ fullName: 'patil' }, { page: 1, pageSize: 5 }]] },
  );
  expect(filled).toBeGreaterThan(200);
});
