import { afterAll, beforeAll, expect, test } from 'vitest';
import { isUntilMarriage } from '#shared/domain/plans.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { FIELDS, valueIn } from '#shared/profile/fields.ts';
import { seedAdditions } from '#api/demo/seed/additions.ts';
import { seedDemo } from '#api/demo/seed/seed-demo.ts';
import { signInStaff } from '#api/demo/seed/testing.ts';
import { choiceIn } from '#api/domain/answers/choices.ts';
import { importFile, updateFrom } from '#api/features/import/testing.ts';
import { emailOf } from '#api/features/members/imported.ts';
import { Member } from '#api/features/members/model.ts';
import { ownPhonesOf } from '#api/features/members/numbers.ts';
import { transact } from '#api/platform/db/transact.ts';
import { startTestSite } from '#api/testing/test-site.ts';

// The demo's people are drawn from a seed. These add what a register has and the demo lacks.
const REGISTER = `Reg No,First name,Middle name,Last name,Mobile,Father mobile,Paid till,Income,Height,Caste,Address,Country,ZIP,Remarks,Brothers
0042,Sai Priya,Vasant,N/A,020-24450000 / 9000500001 / +1 469 555 0141,,Until marriage,$120k,164 cm,Maratha,"12, Kothrud, Pune 411038",,,,none
B-7/2,Omkar,,,,9000500001,,5-8 lakh,,,,,,लग्न ठरले,2
,Reva,,Kirve,+44 20 7946 0958,,31/12/2027,AED 9000 per month,,,"=1 Main St",USA,07302,,`;

let site, owner;
beforeAll(async () => {
  site = await startTestSite();
  await seedDemo(site.app, 120);
  await importFile(site.app, REGISTER);
  owner = await signInStaff(site, 'owner');
}, 120_000);
afterAll(() => site.close());

const exportAs = (staff, format, language = 'en') =>
  site.as(staff.token, { 'Accept-Language': language }).request('/api/admin/users/export', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ format, full: true, order: 'asc', status: staff.status }),
  });

/** A listed value that was typed in another script comes back as the listed one. */
function answerOf(details, { name, optOut }) {
  const value = valueIn(details, name);
  if (value === null) return optOut ? null : undefined;
  const listed =
    name === 'subCaste' ? value?.replace(/^(खेडुले|कोसरे|शेगर|Khedule|Kosare|Shegar)$/, 'added') : value;
  return typeof listed === 'string' ? (choiceIn(name, listed) ?? listed) : listed;
}

async function peopleOn({ app }) {
  const people = (await Member.query(app.db)).map((member) => ({
    phones: ownPhonesOf(member),
    email: emailOf(member),
    oldNumber: member.oldNumber,
    language: member.language,
    paidUntil:
      isUntilMarriage(member.paidUntil) || (member.paidUntil && dayInIndia(member.paidUntil)),
    own: member.details.ownFields,
    ...Object.fromEntries(FIELDS.map((field) => [field.name, answerOf(member.details, field)])),
  }));
  return Object.fromEntries(people.map((each) => [`${each.phones[0]} ${each.firstName}`, each]));
}

test.each([
  ['xlsx', 'en'],
  ['csv', 'mr'],
  ['xlsx', 'hi'],
])(
  'a full export as %s in %s changes nothing here, and gives an empty site the same people',
  async (format, language) => {
    const file = Buffer.from(await (await exportAs(owner, format, language)).arrayBuffer());
    const people = await peopleOn(site);
    expect(people['9000500001 Sai Priya']).toMatchObject({
      lastName: null,
      paidUntil: true,
      income: 'USD 120000',
      height: 164,
    });

    const same = await updateFrom(site.app, file, 'overStaff');
    expect(same.causes.filter(({ outcome }) => outcome !== 'existing')).toEqual([]);
    expect(same).toMatchObject({ importId: null, existing: Object.keys(people).length });

    const empty = await startTestSite();
    try {
      await transact(empty.app, seedAdditions);
      const { causes, tables } = await updateFrom(empty.app, file);
      expect(tables[0].columns.filter(({ unknown }) => unknown)).toEqual([]);
      expect(causes.filter(({ outcome }) => outcome !== 'remark')).toEqual([]);
      expect(await peopleOn(empty)).toEqual(people);
    } finally {
      await empty.close();
    }
  },
  120_000,
);

test('only an owner gets it', async () => {
  const { token } = await signInStaff(site, 'support');
  expect((await exportAs({ token, status: 'PENDING' }, 'csv')).status).toBe(403);
});
