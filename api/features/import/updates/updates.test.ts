import { expect } from 'vitest';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { ESSENTIALS, officeOwner, officeProfile } from '#api/testing/office-profiles.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { recordEvent } from '../../audit/record.ts';
import { changeMember, withMember } from '../../members/store.ts';
import { digestOfPeople } from '../import-record.ts';
import { runImport } from '../run-import.ts';
import { importFile, readFile, updateFrom } from '../testing.ts';

async function office(site) {
  const owner = await officeOwner(site);
  const find = async (fullName) => (await owner.must('/admin/users', { fullName })).userData[0];
  async function edit(name, userDetails) {
    const { id: userId, version } = await find(name);
    await owner.must('/admin/user/edit', { userId, version, userDetails });
  }
  const undo = (importId) => owner.must('/admin/import/undo', { importId });
  return { owner, find, edit, undo };
}

const takeOver = (site, { id }, change) =>
  withMember(site.app, { publicId: id }, async (tx, self) => {
    await recordEvent(tx, self, 'detailsEdited', self);
    const details = { ...self.details, addressDetails: change };
    await changeMember(tx, self, { officeRunAt: null, mobileNumber: self.phones[0], details });
  });

const linesOf = ({ causes }, wanted) =>
  causes
    .filter(({ outcome }) => outcome === wanted)
    .flatMap(({ column, rows }) => rows.map(({ name, given }) => `${name} ${column}: ${given}`))
    .toSorted();

const FIRST = `Reg No,Name,Mobile,City,Education,Height,Gender,DOB,Marital status,Paid till
1,Gargi Tembhe,9000500001,Pune,B.E.,5.4,F,18/04/1996,Single,31/12/2027
2,Reva Kirve,9000500002,Pune,B.E.,,F,19/04/1996,Single,31/12/2027
3,Meera Zende,9000500003,Pune,B.E.,,F,20/04/1996,Single,31/12/2027
4,Omkar Dhavale,9000500004,Pune,B.E.,,M,21/04/1992,Single,31/12/2027`;

test("a later file updates what is still the register's, and keeps what people changed", async ({
  site,
}) => {
  const { owner, find, edit } = await office(site);
  await importFile(site.app, FIRST);
  await edit('Reva', { addressDetails: { city: 'Satara' }, basicDetails: { education: 'M.E.' } });
  await takeOver(site, await find('Meera'), { city: 'Sangli' });
  const later = `Reg No,Name,Mobile,City,Education,Height,Occupation,Paid till
1,Gargi Tembhe,9000500009,Nashik,,163 cm,Potter,Until marriage
2,Reva Kirve,9000500002,Nashik,B.E.,,,
3,Meera Zende,9000500003,Nashik,MBA,,Potter,`;

  const before = await allRows(site);
  expect(await importFile(site.app, later)).toMatchObject({
    updated: 0,
    outdated: 2,
    importId: null,
  });
  const dry = await runImport(site.app, await readFile(later), { language: 'en', update: 'yes' });
  expect(await allRows(site)).toEqual(before);
  expect(linesOf(dry, 'updated')).toEqual([
    'Gargi Tembhe City: Pune → Nashik',
    'Gargi Tembhe Mobile number: 9000500001 → 9000500009',
    'Gargi Tembhe Occupation: — → Potter',
    'Gargi Tembhe Paid until: 31 Dec 2027 → Until marriage',
    'Meera Zende Education: B.E. → MBA',
  ]);
  expect(linesOf(dry, 'kept')).toEqual([
    'Meera Zende City: Sangli → Nashik',
    'Meera Zende Occupation: — → Potter',
    'Reva Kirve City: Satara → Nashik',
    'Reva Kirve Education: M.E. → B.E.',
  ]);

  const done = await updateFrom(site.app, later);
  expect(done).toEqual({ ...dry, dryRun: false, importId: expect.any(String) });
  expect(await find('9000500009')).toMatchObject({
    untilMarriage: true,
    userDetails: { addressDetails: { city: 'Nashik' }, basicDetails: { education: 'B.E.' } },
  });
  expect((await owner.must('/admin/users', { fromImport: done.importId })).total).toBe(2);
  expect(await updateFrom(site.app, later)).toMatchObject({ updated: 0, overStaff: 1 });

  const overruled = await updateFrom(site.app, later, 'overStaff');
  expect(linesOf(overruled, 'updated')).toEqual(['Reva Kirve City: Satara → Nashik']);
  expect((await find('Meera')).userDetails.addressDetails.city).toBe('Sangli');
  expect((await owner.must('/admin/user/getDashboard')).totalUsersToday).toBe(0);
});

test('no file changes a checked identity or a paid date, or makes someone too young', async ({
  site,
}) => {
  const { owner, find } = await office(site);
  const listed = await officeProfile(site, { level: 'listed', oldNumber: '9' });
  await importFile(
    site.app,
    `Reg No,Name,Mobile,DOB,Nakshatra,Pada
1,Omkar Zende,9000500001,01/01/2008,Rohini,2
2,Reva Kirve,9000500002,,,`,
  );
  await owner.must('/admin/payments/record', { userId: (await find('Reva')).id });
  const later = `Reg No,Name,Mobile,DOB,Gender,Nakshatra,Paid till
1,Omkar Zende,9000500001,,M,Ashwini,
2,Reva Kirve,9000500002,1996,,,31/12/2035
9,Gauri Sathe,${listed.mobileNumber},13/04/1997,,,`;

  const report = await updateFrom(site.app, later, 'overStaff');
  expect(linesOf(report, 'updated')).toEqual([
    'Omkar Zende Nakshatra: Rohini → Ashwini',
    'Omkar Zende Pada (charan): 2 → —',
  ]);
  expect(linesOf(report, 'kept').map((line) => line.split(':')[0])).toEqual([
    'Gauri Sathe Date of birth',
    'Omkar Zende Gender',
    'Reva Kirve DOB',
    'Reva Kirve Paid until',
  ]);
  expect((await find('Gauri')).userDetails.personalDetails).toMatchObject(ESSENTIALS);
});

test('undoing takes back those who are untouched, and says why it leaves the rest', async ({
  site,
}) => {
  const { owner, find, edit, undo } = await office(site);
  const file = `${FIRST}\n5,Suhas Gadre,9000500005,Pune\n6,Rama Bapat,9000500006,Pune,,,F,1/1/1995\n7,Usha Kale,9000500007`;
  const { importId } = await importFile(site.app, file);
  expect(await owner.must('/admin/user/getDashboard')).toMatchObject({
    totalUsersToday: 0,
    totalIncome: 0,
  });
  const gargi = await find('Gargi');
  const later = await updateFrom(
    site.app,
    'Name,Mobile,City,Gotra\nGargi Tembhe,9000500001,Wai,Atri',
  );
  await edit('Reva', { addressDetails: { city: 'Satara' } });
  await takeOver(site, await find('Meera'), {});
  const attested = { consent: 'paper', documentSeen: 'aadhaar' };
  await owner.must('/admin/users/list', { userIds: [(await find('Omkar')).id], ...attested });
  await owner.must('/admin/payments/record', { userId: (await find('Usha')).id });

  const { left, ...counts } = await undo(importId);
  expect(counts).toEqual({ removed: 2, restored: 0, next: null });
  expect(left.map(({ reason }) => reason).join()).toBe('laterImport,staff,member,listed,paid');
  expect(await undo(importId)).toMatchObject({ removed: 0, left });

  expect(await undo(later.importId)).toMatchObject({ restored: 1, left: [] });
  expect((await find('Gargi')).userDetails).toEqual(gargi.userDetails);
  expect(await undo(importId)).toMatchObject({ removed: 1 });
  expect((await owner.must('/admin/imports')).imports).toMatchObject([
    { updated: 1, undone: 1, members: 0 },
    { added: 7, undone: 3, members: 4, by: null },
  ]);

  expect(await importFile(site.app, file)).toMatchObject({ added: 3, existing: 4 });
  expect(await site.app.db('former_accounts')).toEqual([]);
});

test('a planned call keeps someone from an undo, and a remark on someone listed plans one', async ({
  site,
}) => {
  const { owner, find, undo } = await office(site);
  const { importId } = await importFile(site.app, FIRST);
  const [gargi, reva] = [await find('Gargi'), await find('Reva')];
  const plan = { nextOn: dayInIndia(site.app.now()), note: 'Ask for the form' };
  await owner.must('/admin/user/logCall', { userId: gargi.id, ...plan });
  const attested = { consent: 'paper', documentSeen: 'aadhaar' };
  await owner.must('/admin/users/list', { userIds: [reva.id], ...attested });
  const { removed, left } = await undo(importId);
  expect([removed, ...left.map(({ reason }) => reason)]).toEqual([2, 'staff', 'listed']);

  await updateFrom(site.app, 'Name,Mobile,Remark\nReva Kirve,9000500002,लग्न ठरले');
  const { followUps } = await owner.must('/admin/user/calls', { userId: reva.id });
  expect(followUps).toMatchObject([{ reason: 'call', note: 'लग्न ठरले' }]);
});

test('a rerun that must change someone a second time gets a record of its own', async ({
  site,
}) => {
  const { owner, edit } = await office(site);
  await importFile(site.app, FIRST);
  await edit('Gargi', { basicDetails: { education: 'M.A.' } });
  const later = FIRST.replace('01,Pune,B.E.', '01,Wai,MBA');
  const { importId } = await updateFrom(site.app, later);
  // As if it had been cut short after its first batch.
  const unfinishedFile = digestOfPeople((await readFile(later)).rows.map(({ person }) => person));
  await site.app.db('imports').where({ publicId: importId }).update({ unfinishedFile });

  expect(await updateFrom(site.app, later, 'overStaff')).toMatchObject({ updated: 1 });
  expect((await owner.must('/admin/imports')).imports).toHaveLength(3);
});
