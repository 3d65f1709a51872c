import { expect } from 'vitest';
import { member, newAccount, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { importFile } from '#api/features/import/testing.ts';
import { changeMember, findMember, withMember } from '#api/features/members/store.ts';

const existsOn =
  (site) =>
  async ({ id }) =>
    Boolean(await findMember(site.app, { publicId: id }));

test('an import leaves an unpaid sign-up alone, and takes it for the person only if it has a claim', async ({
  site,
}) => {
  const people = [];
  for (let count = 0; count < 4; count++) people.push(await member(site, 'unpaid'));
  const [byNumber, byEmail, paying, phoneConfirmed] = people;
  await paying.must('/user/makePayment');
  await withMember(site.app, { publicId: phoneConfirmed.id }, (tx, self) =>
    changeMember(tx, self, { phoneConfirmedAt: site.app.now() }),
  );
  const file = `Name,Mobile,Email
Asha Kelkar,${byNumber.mobileNumber},
Meera Gokhale,9000500002,${byEmail.email}
Usha Kale,${paying.mobileNumber},
Neha Sathe,${phoneConfirmed.mobileNumber},`;

  expect(await importFile(site.app, file)).toMatchObject({ added: 2, existing: 2 });
  expect(await Promise.all(people.map(existsOn(site)))).toEqual([true, true, true, true]);
});

test('it gives way at the counter, but a walk-in does not', async ({ site }) => {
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
  expect((await site.mailTo(first.email)).map(({ text }) => text).join()).toContain(
    'our office has since registered',
  );
});
