import type { Input } from '#shared/contracts/table.ts';
import { verifyPassword } from '#api/platform/crypto/passwords.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Origin } from '#api/features/access/handlers.ts';
import { startMemberSession } from '#api/features/access/member-sessions.ts';
import {
  hashNewPassword,
  resetGuessLimits,
  withGuessLimit,
} from '#api/features/access/passwords.ts';
import { agreements, recordAnswers, sourceOf } from '#api/features/consents/answer.ts';
import { lockCandidates } from '#api/features/members/candidates.ts';
import type { Member } from '#api/features/members/model.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { signInIds } from '#api/features/members/sign-in.ts';
import { findMember, lockMemberIfAny, taken } from '#api/features/members/store.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { askToConfirmEmail } from '../contact-details.ts';
import { setPassword } from '../recovery.ts';
import { memberAccount } from '../sign-in.ts';
import { checkOfficeCode, holderOfOfficeCode } from './office-codes.ts';
import { awaitConfirmation, familyContactsOf } from './confirm.ts';
import { recordOf } from './contact-edits.ts';
import { makerOf, mobileOnRecord, takeOver } from './take-over.ts';
import { warnFamily } from './warn-family.ts';

/** Whoever else already signs in with this number, such as a sibling. */
export async function otherHolderOf(scope: Scope, member: Member, mobileNumber: string | null) {
  const holder = mobileNumber ? await findMember(scope, { mobileNumber }) : undefined;
  return holder?.id === member.id ? undefined : holder;
}

interface Caller {
  origin: Origin;
  signedIn: Member | undefined;
}

/** A matching number is not enough: a stranger may have signed up with it. */
async function requireProofOf(
  scope: Scope,
  host: Member,
  password: string | null | undefined,
  { origin, signedIn }: Caller,
) {
  if (signedIn && signInIds(host).includes(signedIn.id)) return;
  const check = () => verifyPassword(host.passwordHash, password ?? '');
  if (await withGuessLimit(scope, memberAccount(host.mobileNumber ?? ''), origin, check)) return;
  throw new ApiError('MOBILE_TAKEN', {
    fields: { password: (t) => t('api-errors:passwordOfSignIn') },
  });
}

export async function acceptInvitation(
  scope: Scope,
  input: Input<'/invitation/accept'>,
  caller: Caller,
) {
  const { code, password, consents } = input;
  const { origin } = caller;
  const invited = await checkOfficeCode(scope, code, origin);
  if (!isOfficeRun(invited)) throw new ApiError('LINK_EXPIRED');
  const mobileNumber = input.mobileNumber ?? (await mobileOnRecord(scope, invited));
  const email = input.email ?? null;
  if (!mobileNumber && !email) throw invalidField('mobileNumber', 'required');

  const sibling = await otherHolderOf(scope, invited, mobileNumber);
  let passwordHash: string | null = null;
  if (sibling) {
    if (!(await recordOf(scope, invited)).trusts(mobileNumber)) throw taken('mobileNumber');
    await requireProofOf(scope, sibling, password, caller);
  } else {
    if (!password) throw invalidField('password', 'required');
    const holder = email && (await findMember(scope, { email }));
    if (holder && holder.id !== invited.id) throw taken('email');
    passwordHash = await hashNewPassword('password', password);
  }

  return transact(scope, async (tx) => {
    const { member: before, proof } = await holderOfOfficeCode(tx, code);
    if (!isOfficeRun(before)) throw new ApiError('LINK_EXPIRED');
    const host = sibling && (await lockMemberIfAny(tx, { id: sibling.id }));
    if (host?.passwordHash !== sibling?.passwordHash) throw taken('mobileNumber');
    const { record } = await recordOf(tx, before);
    const also = {
      passwordHash,
      language: origin.language,
      joinedFrom: origin.address.slice(0, 64),
      activeAt: tx.now(),
    };
    const own = await takeOver(tx, before, proof, host ? { host } : { mobileNumber, email, also });
    const { member } = await recordAnswers(
      tx,
      own,
      agreements(consents),
      sourceOf('signUp', origin),
    );

    if (record.email !== member.email) {
      await tell(
        tx,
        { id: member.id, email: record.email, language: before.language },
        { kind: 'emailChanged' },
      );
    }
    if (!host && member.email && !member.emailConfirmedAt) await askToConfirmEmail(tx, member);
    return { member, token: await startMemberSession(tx, member.id, origin.userAgent) };
  });
}

/** For a member who has a sign-in, and has forgotten its password. */
export async function signInByOfficeCode(
  scope: Scope,
  { code, password }: Input<'/invitation/signIn'>,
  origin: Origin,
) {
  await checkOfficeCode(scope, code, origin);
  const passwordHash = await hashNewPassword('password', password);
  const signedIn = await transact(scope, async (tx) => {
    const { member: before, proof } = await holderOfOfficeCode(tx, code);
    if (isOfficeRun(before)) throw new ApiError('LINK_EXPIRED');
    const member = await setPassword(tx, before, passwordHash);
    const openedAt = tx.now();
    for (const candidate of await lockCandidates(tx, member)) {
      const { record, editorIds } = await recordOf(tx, candidate);
      const staffIds = [...makerOf(proof), ...editorIds];
      await awaitConfirmation(tx, candidate, { kind: 'signIn', staffIds, openedAt, record });
    }
    await warnFamily(tx, member, await familyContactsOf(tx, member), 'openedByOffice');
    return { member, token: await startMemberSession(tx, member.id, origin.userAgent) };
  });
  const { mobileNumber } = signedIn.member;
  if (mobileNumber) await resetGuessLimits(scope, memberAccount(mobileNumber), origin);
  return signedIn;
}
