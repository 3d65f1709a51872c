import type { MemberState } from '#shared/domain/member-state.ts';
import type { Role } from '#shared/domain/staff.ts';
import { Staff } from '#api/features/access/models.ts';
import { startStaffSession } from '#api/features/access/staff-sessions.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';
import { addStaff } from '#api/features/staff/manage.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { picture } from '#api/documents/testing/samples.ts';
import type { Caller } from './caller.ts';
import { sampleDetails } from './sample-details.ts';
import { SET_UP_PICTURE } from './shared-decoder.ts';
import type { TestSite } from './test-site.ts';

export const PASSWORD = 'mango-Tree-42';

/** The first numbers belong to the people in the released fixtures, to which tests add others. */
let people = 100;

export function newAccount() {
  people += 1;
  return {
    mobileNumber: String(9_000_300_000 + people),
    email: `person${people}@example.com`,
    password: PASSWORD,
  };
}

type Account = ReturnType<typeof newAccount>;

export async function staffMember(site: TestSite, role: Role, name = `Test ${role}`) {
  const { mobileNumber, password } = newAccount();
  const { staff } = await addStaff(site.app, 'system', { name, mobileNumber, role }, password);
  const { token } = await site.visitor.must('/admin/login', { mobileNumber, password });
  return { ...site.as(token), id: staff.publicId, mobileNumber };
}

/** Signed in without a password, since hashing and checking one is half the work of a new member. */
async function passingReviewer(site: TestSite) {
  const { id } = await Staff.query(site.app.db).insert({
    publicId: newPublicId(),
    name: 'Test reviewer',
    mobileNumber: newAccount().mobileNumber,
    role: 'reviewer',
    passwordHash: '',
    passwordChosenAt: site.app.now(),
    createdAt: site.app.now(),
  });
  return site.as(await startStaffSession(site.app, id));
}

/** Presses one of the simulator's buttons. */
export const finishCheckout = (url: string, outcome: 'success' | 'failure' | 'pending') =>
  fetch(url, { method: 'POST', body: new URLSearchParams({ outcome }), redirect: 'manual' });

export async function pay(member: Caller) {
  const { instrumentResponse, orderId } = await member.must('/user/makePayment');
  await finishCheckout(instrumentResponse.redirectInfo.url, 'success');
  return member.must('/user/paymentStatus', { orderId });
}

export async function uploadSample(
  member: Caller,
  type: 'profilePhoto' | 'document',
  bytes?: Buffer,
) {
  const answer = await member.upload(type, bytes ?? (await picture(120, 150).jpeg().toBuffer()));
  if (answer.status !== 200) throw new Error(`The upload answered ${answer.text}`);
  return answer.data.url;
}

/** Takes a new member to `state` through the API. `details` changes the sample woman's. */
export async function member(
  site: TestSite,
  state: MemberState,
  details?: Record<string, unknown>,
) {
  const account = newAccount();
  const { token, id } = await site.visitor.must('/user/create', account);
  return takeTo(site, { ...site.as(token), ...account, id }, state, details);
}

/** A second candidate on the sign-in of `first`, on a device of their own. */
export async function sibling(
  site: TestSite,
  first: Account,
  state: MemberState,
  details?: Record<string, unknown>,
) {
  const { mobileNumber, email, password } = first;
  const device = site.as(
    (await site.visitor.must('/user/login', { mobileNumber, password })).token,
  );
  const { id } = await device.must('/user/candidates/add', { firstName: 'Omkar' });
  await device.must('/user/candidates/switch', { userId: id });
  const own = { firstName: 'Omkar', gender: 'Male', ...details };
  return takeTo(site, { ...device, mobileNumber, email, password, id }, state, own);
}

async function takeTo(
  site: TestSite,
  newcomer: Caller & Account & { id: string },
  state: MemberState,
  details?: Record<string, unknown>,
) {
  const { id } = newcomer;
  const person = { ...newcomer, photo: '', document: '' };
  if (state === 'unpaid') return person;
  await pay(person);
  if (state === 'incomplete') return person;

  person.photo = await uploadSample(person, 'profilePhoto', SET_UP_PICTURE);
  person.document = await uploadSample(person, 'document', SET_UP_PICTURE);
  await person.must('/user/updateUser', {
    userDetails: sampleDetails(details),
    photoDetails: { profilePhoto: person.photo, adharCard: person.document },
  });
  if (state === 'pending') return person;

  const reviewer = await passingReviewer(site);
  const status = state === 'rejected' ? 'REJECT' : 'ACTIVE';
  await reviewer.must('/admin/user/update', {
    userId: id,
    status,
    reason: 'unreadable',
    candidateAgreed: 'phone',
  });
  if (state === 'suspended') {
    await reviewer.must('/admin/user/suspend', { userId: id, suspended: true, reason: 'Testing' });
  }
  if (state === 'lapsed') {
    // Moving the clock a year would lapse everyone else in the test too.
    await withMember(site.app, { publicId: id }, (tx, self) =>
      changeMember(tx, self, { paidUntil: tx.now() - 1 }),
    );
  }
  return person;
}

export const man = (site: TestSite, state: MemberState, details?: Record<string, unknown>) =>
  member(site, state, { firstName: 'Nikhil', lastName: 'Joshi', gender: 'Male', ...details });
