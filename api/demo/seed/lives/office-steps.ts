import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import type { Rejection } from '#api/features/members/model.ts';
import { aReviewer, change, record, revise, stableId, wait, type Life } from './life.ts';

function decide(life: Life, rejection: Rejection | null): void {
  const by = aReviewer(life);
  wait(life, 2 * HOUR, 2 * DAY);
  if (life.member.documentFront) record(life, by, 'documentViewed');
  wait(life, MINUTE / 3, 2 * MINUTE);

  const { at, member } = life;
  const { details, photos, documentFront, documentBack } = member;
  const status = rejection ? 'REJECT' : 'ACTIVE';
  const extendedBy = rejection ? 0 : at - (member.paidSince ?? at);
  revise(life, {
    status,
    rejection,
    paidUntil: member.paidUntil && member.paidUntil + extendedBy,
    ...(!rejection && {
      approvedAt: at,
      shownPhotos: photos,
      verification: { document: member.documentType, certificate: null },
    }),
  });
  life.rows.decisions.push({
    publicId: stableId(`decision ${life.who.serial} ${member.version}`),
    memberId: member.id,
    staffId: by.byStaffId,
    status,
    reason: rejection?.reason ?? null,
    note: rejection?.note ?? null,
    at,
    waitedMs: member.submittedAt && at - member.submittedAt,
    seen: { details, photos, documentFront, documentBack },
  });
  if (rejection) record(life, by, 'rejected', { ...rejection, note: rejection.note ?? undefined });
  else record(life, by, 'approved');
}

export const approve = (life: Life) => decide(life, null);
export const reject = (life: Life, rejection: Rejection) => decide(life, rejection);

export function addNote(life: Life, notes: readonly string[]): void {
  wait(life, 3 * HOUR, 2 * DAY);
  record(life, { byStaffId: life.office.support }, 'noteAdded', { note: life.chance.pick(notes) });
}

export function confirmPhone(life: Life): void {
  wait(life, HOUR, 2 * DAY);
  change(life, { phoneConfirmedAt: life.at });
  record(life, { byStaffId: life.office.support }, 'phoneConfirmed');
}

export function suspend(life: Life): void {
  const note = 'Two families told us that you asked them for money.';
  wait(life, 5 * DAY, 40 * DAY);
  change(life, { suspendedAt: life.at, suspensionReason: note });
  record(life, aReviewer(life), 'suspended', { note });
}
