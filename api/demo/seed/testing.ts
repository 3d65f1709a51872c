import type { Caller } from '#api/testing/caller.ts';
import type { TestSite } from '#api/testing/test-site.ts';
import { DEMO_LOGINS, DEMO_PASSWORD } from './logins.ts';

type Login = keyof typeof DEMO_LOGINS;

const credentials = (login: Login) => ({
  mobileNumber: DEMO_LOGINS[login],
  password: DEMO_PASSWORD,
});

export const signInMember = async (site: TestSite, login: Login) =>
  site.as((await site.visitor.must('/user/login', credentials(login))).token);

export const signInStaff = async (site: TestSite, login: Login) =>
  site.as((await site.visitor.must('/admin/login', credentials(login))).token);

/** The newest 200 members, as staff see them. */
export const everyone = async (staff: Caller) =>
  (await staff.must('/admin/users', { pageSize: 200 })).userData;
