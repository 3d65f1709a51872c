import { isDeepStrictEqual } from 'node:util';
import type { Claim, Decision, ReviewCase } from '#shared/contracts/records/review-case.ts';
import { maySeeDocuments } from '#shared/domain/staff.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { Staff, staffNames } from '../access/models.ts';
import { neededCandidateState } from '../consents/candidate.ts';
import { lookalikesOf } from './flags/lookalikes.ts';
import { flagsInTexts } from './flags/texts.ts';
import { readOwnFields } from '../members/additions.ts';
import { presentChecks } from '../members/checks.ts';
import { changedFields } from '../members/details.ts';
import type { Member } from '../members/model.ts';
import { presentWholeDetails } from '../members/present-details.ts';
import { memberLink, presentToStaff } from '../members/present.ts';
import { membersByIds } from '../members/store.ts';
import { ownDetails } from '../members/waiting-changes.ts';
import { ReportRow } from '#api/features/moderation/reports/model.ts';
import { checkCode } from '#api/features/media/check-code.ts';
import { liveClaims } from './claims.ts';
import { DecisionRow, type ReviewedProfile } from './models.ts';

export const presentDecision = (row: DecisionRow, nameOf: (id: number) => string): Decision => ({
  id: row.publicId,
  status: row.status,
  reason: row.reason,
  note: row.note,
  by: nameOf(row.staffId),
  at: isoInstant(row.at),
});

export async function presentClaim(scope: Scope, member: Member, to: Staff): Promise<Claim | null> {
  const claim = await liveClaims(scope).findOne({ memberId: member.id });
  if (!claim) return null;
  const by = (await staffNames(scope))(claim.staffId);
  return { mine: claim.staffId === to.id, by, until: isoInstant(claim.expiresAt) };
}

const changesSince = (seen: ReviewedProfile, member: Member) => ({
  fields: changedFields(seen.details, member.details),
  before: presentWholeDetails(seen.details),
  photos: !isDeepStrictEqual(seen.photos, member.photos),
  document:
    member.documentErasedAt === null &&
    (seen.documentFront !== member.documentFront || seen.documentBack !== member.documentBack),
});

export async function presentCase(scope: Scope, member: Member, to: Staff): Promise<ReviewCase> {
  const own = { memberId: member.id };
  const last = await DecisionRow.query(scope.db).findOne(own).orderBy('id', 'desc');
  // A number that waits may be another member's.
  const asWanted = member.$clone().$set({ details: ownDetails(member) });
  const isReviewer = maySeeDocuments(to.role);
  return {
    member: presentToStaff(scope, member, to),
    claim: await presentClaim(scope, member, to),
    lastDecision: last ? presentDecision(last, await staffNames(scope)) : null,
    changes: last?.seen ? changesSince(last.seen, member) : null,
    candidate: await neededCandidateState(scope, member),
    openReports: isReviewer
      ? await ReportRow.query(scope.db).where(own).whereNull('closedAt').resultSize()
      : 0,
    code: isReviewer ? await checkCode(scope, member) : null,
    lookalikes: isReviewer ? await lookalikesOf(scope, asWanted) : [],
    sharesSignInWith: (await membersByIds(scope, member.sharesWith)).map((other) =>
      memberLink(other.id, other),
    ),
    textFlags: flagsInTexts(member, await readOwnFields(scope)),
    checks: presentChecks(member),
    documentErasedAt: isoInstant(member.documentErasedAt),
  };
}
