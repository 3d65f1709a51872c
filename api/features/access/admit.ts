import type { Access, StaffRestriction } from '#shared/contracts/access.ts';
import type { Contract } from '#shared/contracts/contract.ts';
import type { ErrorCode } from '#shared/contracts/errors.ts';
import { memberState, type MemberState } from '#shared/domain/member-state.ts';
import { isSameSecret } from '#api/platform/crypto/tokens.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { isAuthenticWebhook } from '#api/platform/phonepe/webhook.ts';
import type { Scope } from '#api/platform/services.ts';
import { sellsPlans } from '#api/platform/stored-plans.ts';
import type { Member } from '../members/model.ts';
import type { Credentials } from './credentials.ts';
import { findSignedInMember, type SignedInMember } from './member-sessions.ts';
import { takesMoney, type Staff } from './models.ts';
import { findSignedInStaff, noteStaffUse, type SignedInStaff } from './staff-sessions.ts';

/** The caller that a handler receives, for each kind of access rule. */
export interface Callers {
  anyone: object;
  gateway: object;
  smsGateway: object;
  monitor: object;
  member: SignedInMember;
  staff: SignedInStaff;
  /** One browser can hold both sign-ins. */
  memberOrStaff: { member?: Member; staff?: Staff };
}

const WHY_NOT_IN_STATE: Record<MemberState, ErrorCode> = {
  unpaid: 'PAYMENT_REQUIRED',
  lapsed: 'PAYMENT_REQUIRED',
  incomplete: 'PROFILE_INCOMPLETE',
  pending: 'APPROVAL_REQUIRED',
  rejected: 'PROFILE_REJECTED',
  suspended: 'ACCOUNT_SUSPENDED',
  active: 'FORBIDDEN',
};

async function refusalIn(scope: Scope, state: MemberState) {
  const code = WHY_NOT_IN_STATE[state];
  const mustChoose = code === 'PAYMENT_REQUIRED' && (await sellsPlans(scope));
  return new ApiError(code, mustChoose ? { message: (t) => t('api-errors:planRequired') } : {});
}

const RESTRICTION_ERRORS: Record<StaffRestriction, ErrorCode> = {
  locked: 'CONSOLE_LOCKED',
  mustChangePassword: 'PASSWORD_CHANGE_REQUIRED',
  mustEnrol: 'AUTHENTICATOR_REQUIRED',
};

/** Applies the contract's access rule, before anything of the body is read. */
export async function admit(
  scope: Scope,
  { access, passive }: Contract,
  credentials: Credentials,
  authorization: string,
): Promise<Callers[Access['who']]> {
  switch (access.who) {
    case 'anyone':
      return {};

    case 'gateway': {
      const { gateway } = scope.config;
      const authentic =
        gateway &&
        isAuthenticWebhook(authorization, gateway.webhookUsername, gateway.webhookPassword);
      if (!authentic) throw new ApiError('SIGN_IN_REQUIRED');
      return {};
    }

    case 'smsGateway': {
      const expected = scope.config.sms?.reportToken;
      if (!expected || !isSameSecret(credentials.explicit ?? '', expected))
        throw new ApiError('SIGN_IN_REQUIRED');
      return {};
    }

    case 'monitor': {
      const { metricsToken } = scope.config;
      const given = authorization.replace(/^Bearer +/i, '');
      if (!metricsToken || !isSameSecret(given, metricsToken))
        throw new ApiError('SIGN_IN_REQUIRED');
      return {};
    }

    case 'member': {
      const caller = await findSignedInMember(scope, credentials.token('member'));
      if (!caller) throw new ApiError('SIGN_IN_REQUIRED');
      const { actingFor = caller.member.publicId } = credentials;
      if (actingFor !== caller.member.publicId) throw new ApiError('SIGN_IN_REQUIRED');
      const state = memberState(caller.member, scope.now());
      if (!access.states.includes(state)) throw await refusalIn(scope, state);
      return caller;
    }

    case 'staff': {
      const caller = await findSignedInStaff(scope, credentials.token('staff'));
      if (!caller) throw new ApiError('SIGN_IN_REQUIRED');
      const { hold, staff } = caller;
      if (hold && !access.despite?.includes(hold)) throw new ApiError(RESTRICTION_ERRORS[hold]);
      const isCashier = access.orTakesMoney && takesMoney(staff);
      if (!isCashier && !access.roles.includes(staff.role)) throw new ApiError('FORBIDDEN');
      if (!passive) await noteStaffUse(scope, caller);
      return caller;
    }

    case 'memberOrStaff': {
      const asMember = await findSignedInMember(scope, credentials.token('member'));
      const asStaff = await findSignedInStaff(scope, credentials.token('staff'));
      if (asStaff && !asStaff.hold) return { member: asMember?.member, staff: asStaff.staff };
      if (!asMember) {
        throw new ApiError(asStaff?.hold ? RESTRICTION_ERRORS[asStaff.hold] : 'SIGN_IN_REQUIRED');
      }
      const state = memberState(asMember.member, scope.now());
      if (access.states && !access.states.includes(state)) throw await refusalIn(scope, state);
      return { member: asMember.member };
    }
  }
}
