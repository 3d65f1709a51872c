import { profileNumber } from '#shared/domain/input/profile-number.ts';
import {
  isWilling,
  stageOf,
  type Answer,
  type IntroductionWay,
} from '#shared/domain/introductions.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent, type Actor } from '../audit/record.ts';
import { closeFollowUp, raiseFollowUp } from '../follow-ups/store.ts';
import { Member, type Someone } from '../members/model.ts';
import { isOfficeRun } from '../members/office-run.ts';
import { findMember, lockMembers } from '../members/store.ts';
import { tell } from '../notifications/tell.ts';
import { withBothLocked } from '../relations/browsing/with-both-locked.ts';
import { gapsOfReader, introducibleTo } from './eligibility.ts';
import { createLink } from './links.ts';
import { IntroductionRow, introductionsBetween, introductionsOf, sideOf } from './model.ts';

interface Picks {
  userId: string;
  otherIds: string[];
  how: IntroductionWay;
}

async function lockPicks(tx: Tx, { userId, otherIds }: Picks) {
  const publicIds = [...new Set(otherIds)];
  const ids = await Member.query(tx.db)
    .whereIn('publicId', [userId, ...publicIds])
    .pluck('id');
  const members = await lockMembers(tx, ids);
  const named = (id: string) => found(members.find(({ publicId }) => publicId === id));
  return { reader: named(userId), others: publicIds.map(named) };
}

/** Showing a pair again, either way round, is the same introduction. Returns its id. */
async function show(tx: Tx, by: Staff, reader: Member, other: Member, how: IntroductionWay) {
  const subject = profileNumber(other.id);
  await recordEvent(tx, by, 'introduced', reader, { subject, reason: how });
  const [earlier] = await introductionsBetween(tx, reader, [other.id]);
  if (earlier?.otherId === reader.id) {
    await IntroductionRow.query(tx.db).findById(earlier.id).patch({ shownBackAt: tx.now() });
  }
  if (earlier) return earlier.id;
  const { id } = await IntroductionRow.query(tx.db).insert({
    publicId: newPublicId(),
    memberId: reader.id,
    otherId: other.id,
    how,
    byStaffId: by.id,
    createdAt: tx.now(),
    shownBackAt: null,
    memberAnswer: 'waiting',
    otherAnswer: 'waiting',
    stage: 'waiting',
  });
  return id;
}

export async function introduce(tx: Tx, by: Staff, picks: Picks) {
  const { how } = picks;
  const { reader, others } = await lockPicks(tx, picks);
  if (gapsOfReader(tx, reader).length > 0) throw new ApiError('FAMILY_NOT_READY');
  if (how === 'portal' && isOfficeRun(reader)) throw new ApiError('FAMILY_NOT_ONLINE');
  const isIntroducible = await introducibleTo(tx, reader);
  const barred = others.filter((other) => !isIntroducible(other));
  if (barred.length > 0) {
    const list = barred.map(({ id }) => profileNumber(id)).join(', ');
    throw new ApiError('CANNOT_INTRODUCE', { values: { list } });
  }

  const ids: number[] = [];
  for (const other of others) ids.push(await show(tx, by, reader, other, how));
  if (how === 'portal') await tell(tx, reader, { kind: 'introduced' });
  return { link: how === 'link' ? await createLink(tx, reader, ids) : null };
}

/** The office has to ring a family that has not answered while the other is willing. */
async function followUp(tx: Tx, row: IntroductionRow) {
  for (const id of [row.memberId, row.otherId]) {
    const { answer, partnerId } = sideOf(row, { id });
    const about = { id: partnerId };
    const isAwaited = answer === 'waiting' && isWilling(sideOf(row, about).answer);
    await (isAwaited ? raiseFollowUp : closeFollowUp)(
      tx,
      { id },
      { reason: 'introduction', about },
    );
  }
}

/** Runs `work` on an introduction of `member`'s, with both of its members locked. */
export async function withIntroduction<T>(
  scope: Scope,
  member: Member,
  publicId: string,
  work: (tx: Tx, row: IntroductionRow) => Promise<T>,
): Promise<T> {
  const named = found(await introductionsOf(scope, member).findOne({ publicId }));
  const partner = found(await findMember(scope, { id: sideOf(named, member).partnerId }));
  return withBothLocked(scope, member, partner, async (tx) =>
    work(tx, found(await IntroductionRow.query(tx.db).findById(named.id))),
  );
}

export async function recordAnswer(
  tx: Tx,
  by: Actor,
  before: IntroductionRow,
  member: Someone,
  answer: Answer,
): Promise<IntroductionRow> {
  const side = sideOf(before, member);
  if (side.answer === answer) return before;
  const stage = stageOf(answer, sideOf(before, { id: side.partnerId }).answer);
  const change = { [side.column]: answer, stage };
  const row = await IntroductionRow.query(tx.db).patchAndFetchById(before.id, change);
  await recordEvent(tx, by, by === 'system' ? 'answeredByLink' : 'introductionAnswered', member, {
    subject: profileNumber(side.partnerId),
    reason: answer,
  });
  await followUp(tx, row);
  return row;
}
