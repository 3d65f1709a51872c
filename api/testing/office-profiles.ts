import { addYears, dayInIndia } from '#shared/domain/calendar.ts';
import { newAccount, staffMember } from './people.ts';
import type { TestSite } from './test-site.ts';

/** The least that a listing needs. */
export const ESSENTIALS = {
  firstName: 'Gauri',
  lastName: 'Sathe',
  gender: 'Female',
  dateOfBirth: '1997-04-12',
  marriageStatus: 'Single',
};

const owners = new WeakMap<TestSite, ReturnType<typeof staffMember>>();

/** One owner for each site, since making one hashes a password. */
export function officeOwner(site: TestSite) {
  const owner = owners.get(site) ?? staffMember(site, 'owner');
  owners.set(site, owner);
  return owner;
}

/** A profile that the office runs, made through the API. The rest of `given` is the call's body. */
export async function officeProfile(
  site: TestSite,
  { level = 'desk', ...given }: { level?: 'desk' | 'listed' } & Record<string, unknown> = {},
) {
  const owner = await officeOwner(site);
  const created = await owner.must('/admin/user/create', {
    mobileNumber: newAccount().mobileNumber,
    userDetails: { personalDetails: ESSENTIALS },
    ...given,
  });
  if (level === 'desk') return created;
  const { notListed } = await owner.must('/admin/users/list', {
    userIds: [created.id],
    consent: 'paper',
    documentSeen: 'aadhaar',
    paidUntil: dayInIndia(addYears(site.app.now(), 1)),
  });
  if (notListed[0]) throw new Error(`Not listed: ${notListed[0].gaps.join()}`);
  return (await owner.must('/admin/user/get', { userId: created.id })).member;
}
