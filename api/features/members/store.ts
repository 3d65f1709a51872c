import { isDeepStrictEqual } from 'node:util';
import { isOpenTo } from '#shared/domain/plans.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { duplicatedColumn } from '#api/platform/db/dialect.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError, found, invalidField } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { derivedColumns } from './derived-columns.ts';
import { isPaid } from './eligibility.ts';
import { Member, type MemberFields } from './model.ts';
import { indexNewMembers, reindex } from './search-tables.ts';
import { signInOf } from './sign-in.ts';

// Every write to a member goes through here, which keeps search in step with it.

export type MemberChange = Partial<Omit<MemberFields, 'id' | 'publicId' | 'version' | 'stage'>>;
type Newcomer = Pick<MemberFields, 'mobileNumber' | 'language'> & MemberChange;
type MemberKey =
  { id: number } | { publicId: string } | { mobileNumber: string } | { email: string };

const JUDGED_BY_REVIEWERS = [
  'status',
  'details',
  'waitingChanges',
  'mobileNumber',
  'phones',
  'photos',
  'shownPhotos',
  'documentFront',
  'documentBack',
  'documentType',
] as const;

export function newMember(given: Newcomer, now: number): Omit<MemberFields, 'id'> {
  return {
    publicId: newPublicId(),
    email: null,
    passwordHash: null,
    sharesWith: [],
    seat: 0,
    siblingIds: [],
    joinedAt: now,
    joinedFrom: null,
    declaredAt: null,
    emailConfirmedAt: null,
    phoneConfirmedAt: null,
    numberFromOfficeAt: null,
    releasedNumber: null,
    wrongCodes: 0,
    activeAt: now,
    paidSince: null,
    paidUntil: null,
    plan: null,
    status: null,
    stage: 0,
    version: 0,
    submittedAt: null,
    approvedAt: null,
    approvalHeldAt: null,
    rejection: null,
    suspendedAt: null,
    suspensionReason: null,
    pausedAt: null,
    marriedAt: null,
    withheldAt: null,
    verification: null,
    officeRunAt: null,
    phones: [],
    contactEmail: null,
    oldNumber: null,
    mergedOldNumbers: null,
    remark: null,
    officeConsent: null,
    contactsAgreedAt: null,
    contactVisibility: 'approvedMembers',
    viewsHiddenAt: null,
    digest: 'weekly',
    newsChannel: null,
    details: {},
    waitingChanges: null,
    changeRejection: null,
    shownMobileNumber: null,
    lookingFor: null,
    photos: [],
    shownPhotos: [],
    photosSubmittedAt: null,
    photoRejection: null,
    photoVisibility: 'approvedMembers',
    photosHiddenAt: null,
    documentFront: null,
    documentBack: null,
    documentType: null,
    documentErasedAt: null,
    importedAt: null,
    ...given,
  };
}

export function taken(column: 'mobileNumber' | 'email') {
  const code = column === 'email' ? 'EMAIL_TAKEN' : 'MOBILE_TAKEN';
  return new ApiError(code, { fields: { [column]: (t) => t(`api-errors:code.${code}`) } });
}

function explainDuplicate(error: unknown): never {
  const column = duplicatedColumn(error, 'mobileNumber', 'email');
  throw column ? taken(column) : error;
}

export async function insertMember(tx: Tx, given: Newcomer): Promise<Member> {
  const fields = newMember(given, tx.now());
  // Someone who is already a member breaks both indexes; the number is what they sign in with.
  if (fields.mobileNumber && (await findMember(tx, { mobileNumber: fields.mobileNumber }))) {
    throw taken('mobileNumber');
  }
  const member = await Member.query(tx.db)
    .insert({ ...fields, ...derivedColumns({ ...fields, id: 0 }) })
    .catch(explainDuplicate);
  await indexNewMembers(tx, [member]);
  return member;
}

/** A number or an address finds one of the candidates who share it, and always the same one. */
const whereKey = (key: MemberKey) => ('id' in key || 'publicId' in key ? key : { ...key, seat: 0 });

export async function findMember({ db }: Scope, key: MemberKey): Promise<Member | undefined> {
  return Member.query(db).findOne(whereKey(key));
}

/** The member whom a call names, or a 404. */
export const namedMember = async (scope: Scope, publicId: string) =>
  found(await findMember(scope, { publicId }));

/** The member as they are now, held until the transaction ends. */
export async function lockMemberIfAny(tx: Tx, key: MemberKey): Promise<Member | undefined> {
  return Member.query(tx.db).findOne(whereKey(key)).forUpdate();
}

export const lockMember = async (tx: Tx, key: MemberKey) => found(await lockMemberIfAny(tx, key));

/** Oldest first, without those who have been deleted. */
export async function lockMembers(tx: Tx, ids: number[]): Promise<Member[]> {
  return ids.length === 0 ? [] : Member.query(tx.db).whereIn('id', ids).orderBy('id').forUpdate();
}

/** Runs `work` in a transaction, on the member as they are by then. */
export function withMember<T>(
  scope: Scope,
  key: MemberKey,
  work: (tx: Tx, member: Member) => Promise<T>,
): Promise<T> {
  const exactKey = 'id' in key ? { id: key.id } : key;
  return transact(scope, async (tx) => work(tx, await lockMember(tx, exactKey)));
}

/** In the order of `ids`, without those who have been deleted. */
export async function membersByIds({ db }: Scope, ids: readonly number[]): Promise<Member[]> {
  if (ids.length === 0) return [];
  const members = await Member.query(db).whereIn('id', [...ids]);
  const byId = new Map(members.map((member) => [member.id, member]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** A plan for brides is paid for before the profile gives a gender, so the profile must follow. */
function requireGenderOfPlan(before: Member, after: Member, now: number): void {
  const { plan } = after;
  const gender = after.details.personalDetails?.gender;
  if (!plan || isOpenTo(plan, gender) || !isPaid(after, now)) return;
  if (gender === before.details.personalDetails?.gender) return;
  throw invalidField('personalDetails.gender', (t) => t('api-errors:genderNotInPlan'));
}

async function changeRow(tx: Tx, before: Member, change: MemberChange): Promise<Member> {
  const after = before.$clone().$set(change);
  requireGenderOfPlan(before, after, tx.now());
  if (JUDGED_BY_REVIEWERS.some((field) => !isDeepStrictEqual(before[field], after[field]))) {
    after.version += 1;
  }
  const derived = derivedColumns(after);
  after.$set(derived);
  // Only what differs: patching a counted column costs queries on the tallies.
  const columns = Object.entries({ ...change, ...derived }).filter(
    ([column, value]) => value !== Reflect.get(before, column),
  );

  const changed = await Member.query(tx.db)
    .where({ id: before.id, version: before.version })
    .patch({ ...Object.fromEntries(columns), version: after.version })
    .catch(explainDuplicate);
  if (changed === 0) throw new ApiError('STALE_VERSION');

  await reindex(tx, before, after);
  return after;
}

/**
 * `before` must have been locked in the same transaction. A change of the sign-in is also made to
 * the other candidates on it.
 */
export async function changeMember(tx: Tx, before: Member, change: MemberChange): Promise<Member> {
  const after = await changeRow(tx, before, change);
  const signIn = signInOf(after);
  if (!isDeepStrictEqual(signIn, signInOf(before))) {
    for (const other of await lockMembers(tx, after.sharesWith)) await changeRow(tx, other, signIn);
  }
  return after;
}

/**
 * For a routine: runs `work` on a batch of the members in `due`, each in a transaction, and returns
 * whether more may be due. `work` must take the member out of `due`, as there is no cursor.
 */
export async function forEachDue(
  scope: Scope,
  due: { limit(most: number): { pluck(column: 'memberId'): Promise<number[]> } },
  work: (tx: Tx, memberId: number) => Promise<void>,
  most = 200,
): Promise<boolean> {
  const ids = await due.limit(most).pluck('memberId');
  for (const id of ids) await transact(scope, (tx) => work(tx, id));
  return ids.length === most;
}
