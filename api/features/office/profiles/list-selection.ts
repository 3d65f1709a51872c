import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Input, Output } from '#shared/contracts/table.ts';
import { addYears, dayInIndia } from '#shared/domain/calendar.ts';
import { LISTED_AT_ONCE, type ListingGap } from '#shared/domain/office.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { transact } from '#api/platform/db/transact.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { selectedMembers } from '#api/features/directory/selection.ts';
import { DeletedMember, FormerAccount } from '#api/features/members/deleted.ts';
import { hasDocumentBehindIt } from '#api/features/members/checks.ts';
import { isListed, isPaid } from '#api/features/members/eligibility.ts';
import { listingGaps } from '#api/features/members/listing-gaps.ts';
import type { Member } from '#api/features/members/model.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { memberLink } from '#api/features/members/present.ts';
import { changeMember, lockMembers } from '#api/features/members/store.ts';
import { dropClaim } from '#api/features/review/claims.ts';
import { approvalOf } from '#api/features/review/decide.ts';
import { finishDecision } from '#api/features/review/finish.ts';
import { indexDetails } from '#api/features/review/flags/index-details.ts';
import { recordDecision } from '#api/features/review/record-decision.ts';
import { recordConsent, recordSight } from './attest.ts';
import { carriedOver } from './create.ts';
import { settleStatus } from './settle-status.ts';

type Request = Input<'/admin/users/list'>;
type Answer = Output<'/admin/users/list'>;

/** Other requests wait for a transaction on SQLite, so each is short. */
const IN_ONE_TRANSACTION = 5;
const MOST_YEARS_AHEAD = 10;

/** Adds only what is missing: one family's own answer, document or date says more than a selection's. */
async function attestMissing(tx: Tx, by: Staff, before: Member, request: Request) {
  const { consent, documentSeen, paidUntil } = request;
  let member = before;
  if (consent && member.officeConsent === null)
    member = await recordConsent(tx, by, member, consent);
  if (documentSeen && !member.verification?.document) {
    member = await recordSight(tx, by, member, documentSeen);
  }
  if (paidUntil && member.paidUntil === null) {
    await recordEvent(tx, by, 'membershipCarriedOver', member, { to: paidUntil });
    member = await changeMember(tx, member, carriedOver(paidUntil));
  }
  return member;
}

/** Whether they look like someone whose account was deleted while it was suspended. */
async function wasSuspendedBefore({ db }: Tx, member: Member): Promise<boolean> {
  const formerIds = FormerAccount.query(db).select('formerId').where({ memberId: member.id });
  const banned = DeletedMember.query(db).whereIn('memberId', formerIds).whereNotNull('bannedAt');
  return (await banned.resultSize()) > 0;
}

async function gapsOf(tx: Tx, member: Member): Promise<ListingGap[]> {
  const gaps = listingGaps(tx, member);
  if (member.status === 'ACTIVE') return gaps;
  // No one opens an uploaded document here, so only one that was seen or passed will do.
  if (hasDocumentBehindIt(member) && !member.verification?.document) gaps.push('document');
  if (await wasSuspendedBefore(tx, member)) gaps.push('suspendedBefore');
  return gaps;
}

async function approve(tx: Tx, by: Staff, member: Member): Promise<void> {
  const { change, extendedBy } = await approvalOf(tx, member);
  await changeMember(tx, member, {
    ...change,
    verification: member.verification,
    submittedAt: member.submittedAt ?? tx.now(),
    paidUntil: member.paidUntil && member.paidUntil + extendedBy,
  });
  await recordEvent(tx, by, 'approved', member, { reason: 'inSelection' });
  await recordDecision(tx, member, { publicId: newPublicId(), staffId: by.id, rejection: null });
  await dropClaim(tx, member);
}

/** Gives what keeps the member from being listed, which is nothing once they are. */
async function listOne(tx: Tx, by: Staff, before: Member, request: Request): Promise<ListingGap[]> {
  if (!isOfficeRun(before)) return ['ownAccount'];
  if (before.status === 'REJECT') return ['rejected'];
  const member = await attestMissing(tx, by, await finishDecision(tx, before), request);
  const gaps = await gapsOf(tx, member);
  if (gaps.length > 0) await settleStatus(tx, by, member);
  else if (member.status !== 'ACTIVE') await approve(tx, by, member);
  return gaps;
}

async function listSome(tx: Tx, by: Staff, ids: number[], request: Request) {
  const members = await lockMembers(tx, ids);
  const waiting = members.filter((member) => !isListed(member) || !isPaid(member, tx.now()));
  // Those whom an earlier release imported were never compared with other accounts.
  await indexDetails(tx, ...waiting);

  const notListed: Answer['notListed'] = [];
  for (const member of waiting) {
    const { id, oldNumber, remark } = member;
    const gaps = await listOne(tx, by, member, request);
    if (gaps.length > 0) notListed.push({ ...memberLink(id, member), oldNumber, remark, gaps });
  }
  const alreadyListed = members.length - waiting.length;
  return { listed: waiting.length - notListed.length, alreadyListed, notListed };
}

function checkPaidUntil({ now }: Scope, day: string): void {
  const [first, last] = [dayInIndia(now()), dayInIndia(addYears(now(), MOST_YEARS_AHEAD))];
  if (day < first || day > last) {
    throw invalidField('paidUntil', (t) =>
      t('api-errors:paidUntilRange', { years: MOST_YEARS_AHEAD }),
    );
  }
}

export async function listSelection(scope: Scope, by: Staff, request: Request): Promise<Answer> {
  if (request.paidUntil) checkPaidUntil(scope, request.paidUntil);
  const selected = (await selectedMembers(scope, request)).idsBetween((request.after ?? 0) + 1);
  const ids = selected.slice(0, LISTED_AT_ONCE);
  const answer: Answer = {
    total: selected.length,
    done: ids.length,
    listed: 0,
    alreadyListed: 0,
    notListed: [],
    next: selected.length > ids.length ? (ids.at(-1) ?? null) : null,
  };
  for (let from = 0; from < ids.length; from += IN_ONE_TRANSACTION) {
    const some = ids.slice(from, from + IN_ONE_TRANSACTION);
    const done = await transact(scope, (tx) => listSome(tx, by, some, request));
    answer.listed += done.listed;
    answer.alreadyListed += done.alreadyListed;
    answer.notListed.push(...done.notListed);
    await nextTurn();
  }
  return answer;
}
