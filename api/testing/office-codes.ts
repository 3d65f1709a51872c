import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Caller } from './caller.ts';
import { PASSWORD } from './people.ts';
import type { TestSite } from './test-site.ts';

interface Named {
  id: string;
}

export const accept = (site: TestSite, code: string, given = {}) =>
  site.visitor.call('/invitation/accept', {
    code,
    password: PASSWORD,
    consents: CONSENT_VERSIONS,
    ...given,
  });

/** Whoever has used a code that `clerk` read out for an office-run profile. */
export async function takeOver(site: TestSite, clerk: Caller, { id: userId }: Named, given = {}) {
  const { code } = await clerk.must('/admin/user/inviteByPhone', { userId });
  const acceptance = { code, password: PASSWORD, consents: CONSENT_VERSIONS, ...given };
  return site.as((await site.visitor.must('/invitation/accept', acceptance)).token);
}

/** A second staff member's answer. */
export async function answer(staff: Caller, { id: userId }: Named, given: 'family' | 'notFamily') {
  const { confirmations } = await staff.must('/admin/confirmations', { userId });
  const { openedAt } = found(confirmations[0]);
  return staff.call('/admin/confirmations/answer', { userId, openedAt, answer: given });
}
