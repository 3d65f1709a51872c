import { expect } from 'vitest';
import { member, newAccount, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { textsIn } from '#api/platform/texts.ts';
import { runImport } from '#api/features/import/run-import.ts';
import { importFile, readFile } from '#api/features/import/testing.ts';
import { changeMember, findMember, withMember } from '#api/features/members/store.ts';

const existsOn =
  (site) =>
  async ({ id }) =>
    Boolean(await findMember(site.app, { publicId: id }));

test("an unpaid sign-up gives way to an import, unless it has a claim or money's on its way", async ({
  site,
}) => {
  const exists = existsOn(site);
  const people = [];
  for (let count = 0; count < 6; count++) people.push(await member(site, 'unpaid'));
  const [byNumber, byEmail, paying, phoneConfirmed, emailConfirmed, inRefusedRow] = people;
  const change = ({ id }, facts) =>
    withMember(site.app, { publicId: id }, (tx, self) => changeMember(tx, self, facts));
  await paying.must('/user/makePayment');
  await change(phoneConfirmed, { phoneConfirmedAt: site.app.now() });
  // Confirming an address proves nothing about the number.
  for (const person of [byNumber, emailConfirmed])
    await change(person, { emailConfirmedAt: site.app.now() });
  const file = `Name,Mobile,Email,Paid till,Age
Asha Kelkar,${byNumber.mobileNumber},${byNumber.email},31/12/2027
Meera Gokhale,9000500002,${byEmail.email},31/12/2027
Usha Kale,${paying.mobileNumber},,31/12/2027
Neha Sathe,${phoneConfirmed.mobileNumber},,31/12/2027
Rama Bapat,${inRefusedRow.mobileNumber},${emailConfirmed.email},31/12/2027,15
Rama Gadre,9000500003,${emailConfirmed.email},31/12/2027`;
  const counts = { added: 3, signUpsRemoved: 2, existing: 2, refused: 1 };

  expect(await runImport(site.app, await readFile(file), textsIn('en'))).toMatchObject(counts);
  expect(await exists(byNumber)).toBe(true);
  expect(await importFile(site.app, file)).toMatchObject(counts);
  expect(await Promise.all(people.map(exists))).toEqual([false, false, true, true, true, true]);
  const hers = await site.app
    .db('members')
    .where({ phones: JSON.stringify([byNumber.mobileNumber]) })
    .first();
  expect(hers.paidUntil).toBeGreaterThan(site.app.now());
  expect((await site.mailTo(byEmail.email)).map(({ text }) => text).join()).toContain(
    'our office has since registered',
  );
});

test('it gives way at the counter too, but a walk-in does not', async ({ site }) => {
  const exists = existsOn(site);
  const owner = await staffMember(site, 'owner');
  const [first, second, paid] = [
    await member(site, 'unpaid'),
    await member(site, 'unpaid'),
    await member(site, 'incomplete'),
  ];
  const register = (contacts) => owner.call('/admin/user/create', { ...newAccount(), ...contacts });
  const { mobileNumber } = first;

  expect((await register({ mobileNumber, email: paid.email })).code).toBe('EMAIL_TAKEN');
  expect(await exists(first)).toBe(true);
  expect((await register({ mobileNumber })).data).toMatchObject({ mobileNumber });
  expect((await register({ mobileNumber })).code).toBe('MOBILE_TAKEN');

  const correction = { mobileNumber: second.mobileNumber, reason: 'A slip' };
  await owner.must('/admin/user/changeMobile', { userId: second.id, ...correction });
  expect(await exists(second)).toBe(true);
  await owner.must('/admin/user/changeMobile', { userId: paid.id, ...correction });
  expect([await exists(first), await exists(second)]).toEqual([false, false]);
});
