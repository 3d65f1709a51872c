import { DAY } from '#shared/domain/calendar.ts';
import { CANDIDATE_LINK_DAYS } from '#shared/domain/consents.ts';
import { hashToken, newToken } from '#api/platform/crypto/tokens.ts';
import { byIndex } from '#api/platform/db/index-hints.ts';
import { countRows, pageOf, type Paging } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '../audit/record.ts';
import type { Member } from '../members/model.ts';
import { lockMemberIfAny, membersByIds } from '../members/store.ts';
import { tell } from '../notifications/tell.ts';
import { recordAnswers, type Source } from './answer.ts';
import { ConsentRow, ledgerOf, standingOf } from './ledger.ts';

// The family passes a link on, so the family can open it too. Answering therefore uses that link
// up and gives the candidate one of their own, which alone can change the answer.

interface CandidateLink {
  memberId: number;
  holder: 'family' | 'candidate';
  tokenHash: string;
  /** `null` for the candidate's: withdrawing has to stay as easy as agreeing was. */
  expiresAt: number | null;
}

export const CandidateLink: Table<CandidateLink> = defineTable('candidate_links', {
  key: ['memberId', 'holder'],
  onRestore: 'empty',
  cascade: ['memberId'],
  noDownload: 'A secret that would let its reader act',
  movedByMerge: ['memberId'],
});

export async function issueLink(tx: Tx, link: Omit<CandidateLink, 'tokenHash'>) {
  const token = newToken();
  await CandidateLink.query(tx.db)
    .insert({ ...link, tokenHash: hashToken(token) })
    .onConflict(['memberId', 'holder'])
    .merge();
  return token;
}

export const candidateState = async (scope: Scope, member: Member) =>
  standingOf(member, await ledgerOf(scope, member), 'candidate').state;

/** `null` where the candidate runs the profile, and so need not be asked. */
export async function neededCandidateState(scope: Scope, member: Member) {
  const { needed, state } = standingOf(member, await ledgerOf(scope, member), 'candidate');
  return needed ? state : null;
}

export async function inviteCandidate(tx: Tx, member: Member) {
  const state = await candidateState(tx, member);
  if (state === 'given' || state === 'refused') throw new ApiError('CANDIDATE_HAS_ANSWERED');
  const expiresAt = tx.now() + CANDIDATE_LINK_DAYS * DAY;
  const token = await issueLink(tx, { memberId: member.id, holder: 'family', expiresAt });
  return { url: `${tx.config.publicUrl}/candidate#token=${token}`, expiresAt };
}

/** Locks the member whom the link is about. */
export async function openLink(tx: Tx, token: string) {
  const find = () => CandidateLink.query(tx.db).findOne({ tokenHash: hashToken(token) });
  const seen = await find();
  const member = seen && (await lockMemberIfAny(tx, { id: seen.memberId }));
  // Looked up again under the lock: whoever held it before may have used the link up.
  const link = member && (await find());
  if (!link || (link.expiresAt ?? Infinity) <= tx.now()) throw new ApiError('LINK_EXPIRED');
  return { member, own: link.holder === 'candidate' };
}

interface CandidateAnswer {
  agree: boolean;
  version: number;
  by: Actor;
  note?: string;
}

export async function recordCandidateAnswer(
  tx: Tx,
  before: Member,
  { agree, version, by, note }: CandidateAnswer,
  source: Source,
): Promise<Member> {
  // A refusal told to staff may be about a link that the family answered in the candidate's name.
  const ended = source.channel === 'staff' && !agree ? {} : { holder: 'family' as const };
  await CandidateLink.query(tx.db)
    .where({ memberId: before.id, ...ended })
    .delete();

  const answer = { purpose: 'candidate', version, answer: agree ? 'given' : 'refused' } as const;
  const { member, changed } = await recordAnswers(tx, before, [answer], source);
  if (!changed) return member;
  await recordEvent(tx, by, agree ? 'candidateAgreed' : 'candidateRefused', member, { note });
  if (!agree && before.withheldAt === null) await tell(tx, member, { kind: 'candidateRefused' });
  return member;
}

/** Approved by an earlier release, or handed to a relative since. */
function unasked(scope: Scope) {
  const { db } = scope;
  const answers = ConsentRow.knexTable(db)
    .where('consents.memberId', db.ref('members.id'))
    .where({ purpose: 'candidate' });
  return db
    .from(byIndex(db, 'members', 'members_of_relatives'))
    .where({ managedByRelative: 1, status: 'ACTIVE' })
    .whereNotExists(answers)
    .where({ suspendedAt: null, withheldAt: null, marriedAt: null })
    .where('paidUntil', '>', scope.now());
}

export async function candidatesToAsk(scope: Scope, paging: Paging) {
  const [page, size] = pageOf(paging);
  const onPage = unasked(scope)
    .orderBy('id')
    .offset(page * size)
    .limit(size);
  return {
    members: await membersByIds(scope, (await onPage.pluck('id')) as number[]),
    total: await countRows(unasked(scope)),
  };
}
