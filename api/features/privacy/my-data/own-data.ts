import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { MemberSession } from '#api/features/access/models.ts';
import { stayingInTouchData } from '#api/features/news/activity/own-data.ts';
import { moneyOf } from '#api/features/billing/own-payments.ts';
import { ownBiodataRecords } from '#api/features/biodata/own-records.ts';
import { presentConsents } from '#api/features/consents/ledger.ts';
import { ownInterestsAndMessages } from '#api/features/relations/interests/own-data.ts';
import { presentChecks } from '#api/features/members/checks.ts';
import type { Member } from '#api/features/members/model.ts';
import { presentSelf } from '#api/features/members/present.ts';
import { noticesOf } from '#api/features/news/notices/queries.ts';
import { codeOf } from '#api/features/media/signed-codes/store.ts';
import { ownInteractions } from './own-interactions.ts';
import { officeRecordsOf } from './office-records.ts';

/** All that is kept about a member, and nothing that is another's. A test holds it to the tables. */
export async function ownData(scope: Scope, member: Member) {
  const sessions = await MemberSession.query(scope.db).where({ memberId: member.id }).orderBy('id');
  return {
    account: {
      ...presentSelf(scope, member),
      joinedAt: isoInstant(member.joinedAt),
      joinedFrom: member.joinedFrom,
      lastActiveAt: isoInstant(member.activeAt),
    },
    checks: presentChecks(member),
    readFromDocument: (await codeOf(scope, member))?.holder ?? null,
    consents: (await presentConsents(scope, member, 'member')).ledger,
    devices: sessions.map(({ userAgent, createdAt, lastSeenAt }) => ({
      userAgent,
      signedInAt: isoInstant(createdAt),
      lastSeenAt: isoInstant(lastSeenAt),
    })),
    ...(await moneyOf(scope, member)),
    ...(await ownInteractions(scope, member)),
    ...(await ownInterestsAndMessages(scope, member)),
    ...(await stayingInTouchData(scope, member)),
    biodata: await ownBiodataRecords(scope, member),
    notices: await noticesOf(scope, member, member.language),
    ...(await officeRecordsOf(scope, member)),
  };
}

export type OwnData = Awaited<ReturnType<typeof ownData>>;
