import fc from 'fast-check';
import { expect } from 'vitest';
import { LIST_SORTS, LIST_STATUSES } from '#shared/contracts/calls/directory.ts';
import { addDays, DAY, dayInIndia, HOUR } from '#shared/domain/calendar.ts';
import { incomeSpan } from '#shared/domain/income.ts';
import { bandOfName } from '#shared/domain/names/test-helpers.ts';
import { STAGES } from '#shared/domain/stages.ts';
import { keysAsked } from '#shared/profile/keys.ts';
import { STAFF_FILTERS, VIEWER_FILTERS } from '#shared/profile/search.ts';
import { insertMembers } from '#api/testing/listed.ts';
import { staffMember } from '#api/testing/people.ts';
import {
  anyDetails,
  anyTypedName,
  meetsFilter,
  PROFILE_FILTERS,
} from '#api/testing/plain-filter.ts';
import { addSampleFields } from '#api/testing/additions.ts';
import { test } from '#api/testing/site-per-test.ts';
import { fullNameOf } from '../members/details.ts';
import { stageReached } from '../members/eligibility.ts';
import { changeMember, withMember } from '../members/store.ts';

const hours = fc.nat(6 * 24).map((count) => count * HOUR);
const day = fc.nat(6).map((days) => addDays('2027-03-10', days));

const wholeOrPartial = fc.oneof(
  {
    weight: 8,
    arbitrary: anyDetails(fc.record({ gender: fc.constantFrom('Male', 'Female', 'other') })),
  },
  {
    weight: 1,
    arbitrary: fc.constantFrom({}, { personalDetails: { firstName: 'Pooja', caste: 'Mali' } }),
  },
);

/** Skewed, with ties in every sort. */
const anyMember = (now) =>
  fc
    .record({
      details: wholeOrPartial,
      status: fc.constantFrom(null, 'PENDING', 'REJECT', 'ACTIVE', 'ACTIVE', 'ACTIVE'),
      approvedAt: fc.constantFrom(null, now),
      suspendedAt: fc.constantFrom(null, null, null, now),
      paidUntil: fc.constantFrom(null, now, now + HOUR, now + 30 * DAY, now + 30 * DAY + 1),
      marriedAt: fc.constantFrom(null, null, null, now),
      officeRunAt: fc.constantFrom(null, now),
      officeConsent: fc.constantFrom(null, 'paper', 'withdrawn'),
      joinedAt: hours.map((later) => now + later),
      submittedAt: fc.option(hours.map((later) => now + later)),
      photos: fc.constantFrom([], ['photo']),
    })
    .map((member) =>
      member.status === 'ACTIVE' ? { ...member, paidUntil: member.paidUntil ?? now } : member,
    );

const FILTERS = {
  ...PROFILE_FILTERS,
  fullName: fc.oneof(anyTypedName, fc.constantFrom('copy1@', '90004001')),
  status: fc.constantFrom(...LIST_STATUSES),
  gender: fc.constantFrom('Male', ['Female', 'other']),
  stage: fc.constantFrom(...STAGES),
  reached: fc.constantFrom(...STAGES),
  suspended: fc.boolean(),
  paid: fc.boolean(),
  membership: fc.constantFrom('expiring', 'lapsed'),
  officeRun: fc.boolean(),
  consent: fc.constantFrom('missing', 'given', 'withdrawn'),
  hasPhoto: fc.boolean(),
  joinedFrom: day,
  joinedTo: day,
  submittedFrom: day,
  submittedTo: day,
};

function passes(member, [name, wanted], now) {
  const { details, joinedAt, submittedAt, paidUntil, officeRunAt } = member;
  const rules = {
    fullName: () =>
      [member.email, member.mobileNumber].some(
        (text) => /\d/.test(wanted) && text.startsWith(wanted),
      ) ||
      (!/\d/.test(wanted) && bandOfName(wanted, fullNameOf(details)) >= 0),
    status: () => (member.status ?? 'INCOMPLETE') === wanted,
    stage: () => stageReached(member) === wanted,
    reached: () => STAGES.indexOf(stageReached(member)) >= STAGES.indexOf(wanted),
    suspended: () => (member.suspendedAt !== null) === wanted,
    paid: () => member.paidUntil > now === wanted,
    membership: () =>
      !member.marriedAt &&
      paidUntil &&
      paidUntil <= now + 30 * DAY &&
      paidUntil > now === (wanted === 'expiring'),
    officeRun: () => (officeRunAt !== null) === wanted,
    consent: () =>
      officeRunAt &&
      member.officeConsent === { missing: null, given: 'paper', withdrawn: 'withdrawn' }[wanted],
    hasPhoto: () => member.photos.length > 0 === wanted,
    joinedFrom: () => dayInIndia(joinedAt) >= wanted,
    joinedTo: () => dayInIndia(joinedAt) <= wanted,
    submittedFrom: () => submittedAt && dayInIndia(submittedAt) >= wanted,
    submittedTo: () => submittedAt && dayInIndia(submittedAt) <= wanted,
  };
  return rules[name] ? rules[name]() : meetsFilter(details, name, wanted);
}

function sortValue({ details, joinedAt, submittedAt, paidUntil }, sort) {
  const { income, height = 0, city, ...texts } = Object.assign({}, ...Object.values(details));
  const values = {
    joinedAt,
    submittedAt: submittedAt ?? 0,
    paidUntil: paidUntil ?? 0,
    fullName: fullNameOf(details).toLowerCase(),
    income: income == null ? -1 : incomeSpan(income).min,
    height,
    city: city ? keysAsked('city', city)[0] : '',
  };
  return (
    values[sort] ??
    (['education', 'occupation'].includes(sort) ? texts[sort]?.toLowerCase() : texts[sort]) ??
    ''
  );
}

test('any page and its total are those of a plain filter and sort, with writes in between', async ({
  site,
}) => {
  expect(Object.keys(FILTERS)).toEqual(expect.arrayContaining(STAFF_FILTERS));
  const now = site.app.now();
  await addSampleFields(await staffMember(site, 'owner'));
  const support = await staffMember(site, 'support');
  const members = await insertMembers(site, fc.sample(anyMember(now), { seed: 1, numRuns: 300 }));

  const anyRound = fc.record({
    values: fc.record(FILTERS),
    names: fc.subarray(Object.keys(FILTERS), { maxLength: 2 }),
    list: fc.record({
      sort: fc.constantFrom(...LIST_SORTS),
      order: fc.constantFrom('asc', 'desc'),
      page: fc.nat(3),
      pageSize: fc.integer({ min: 1, max: 9 }),
    }),
    change: anyMember(now),
  });
  let filled = 0;
  for (const [turn, { values, names, list, change }] of fc
    .sample(anyRound, { seed: 2, numRuns: 240 })
    .entries()) {
    if (turn % 4 === 0) {
      members[turn] = await withMember(site.app, members[turn], (tx, row) =>
        changeMember(tx, row, change),
      );
    }
    const filters = Object.fromEntries(names.map((name) => [name, values[name]]));
    const rules = Object.entries({
      ...(filters.status === 'PENDING' && { paid: true }),
      ...filters,
    });
    const all = members
      .filter((member) => rules.every((rule) => passes(member, rule, now)))
      .map((member) => ({ member, value: sortValue(member, list.sort) }))
      .toSorted((a, b) =>
        a.value === b.value ? a.member.id - b.member.id : a.value < b.value ? -1 : 1,
      );
    if (list.order === 'desc') all.reverse();
    // Every other page is counted from the end.
    const page =
      turn % 2 ? list.page : Math.max(Math.ceil(all.length / list.pageSize) - list.page, 0);
    const ids = all
      .slice(page * list.pageSize, (page + 1) * list.pageSize)
      .map(({ member }) => member.publicId);

    const query = { ...filters, ...list, page };
    const { total, userData } = await support.must('/admin/users', query);
    expect([total, userData.map(({ id }) => id)], JSON.stringify(query)).toEqual([all.length, ids]);
    if (ids.length > 0) filled += 1;
  }
  expect(filled).toBeGreaterThan(150);
});

test('a filter that compares with the searching member is refused, not ignored', async ({
  site,
}) => {
  const owner = await staffMember(site, 'owner');
  for (const name of VIEWER_FILTERS) {
    expect(
      Object.keys(
        (await owner.call('/admin/users', { [name]: name === 'minPoints' ? 18 : true })).fields,
      ),
    ).toEqual([name]);
  }
});
