import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import type { Chance } from '#api/demo/drawings/chance.ts';
import type { MemberChange } from '#api/features/members/store.ts';

const YEAR = 365 * DAY;
const OPEN_FOR = 4 * YEAR;

/** Sign-ups grow steadily from none, and ids follow them. */
export const joiningTime = (id: number, size: number, now: number) =>
  Math.round(now - HOUR - OPEN_FOR * (1 - Math.sqrt(id / size)));

export interface Life {
  memberFields: MemberChange & { version?: number };
  hasDetails: boolean;
  paidAt: number[];
  decidedAt: number | null;
}

/** How far someone who joined at `joinedAt` has come by `now`. */
export function inventLife(chance: Chance, joinedAt: number, now: number): Life {
  const memberFields: Life['memberFields'] = { joinedAt, declaredAt: joinedAt, activeAt: joinedAt };
  const life: Life = { memberFields, hasDetails: false, paidAt: [], decidedAt: null };
  // Older unpaid accounts would have been removed.
  if (now - joinedAt < 6 * DAY && chance.odds(0.3)) return life;

  const paidSince = joinedAt + chance.whole(MINUTE, 20 * MINUTE);
  life.paidAt.push(paidSince);
  Object.assign(memberFields, {
    paidSince,
    paidUntil: paidSince + YEAR,
    emailConfirmedAt: paidSince,
  });
  if (chance.odds(0.015)) return life;
  life.hasDetails = true;
  if (chance.odds(0.015)) return life;

  const submittedAt = paidSince + chance.whole(10 * MINUTE, 35 * MINUTE);
  const decidedAt = submittedAt + chance.skewed(2 * HOUR, 12 * DAY);
  Object.assign(memberFields, { status: 'PENDING', submittedAt, version: 3 });
  if (decidedAt > now) return life;

  life.decidedAt = decidedAt;
  memberFields.version = 4;
  if (chance.odds(0.02)) {
    memberFields.status = 'REJECT';
    memberFields.rejection = { reason: 'unreadable', note: null };
    return life;
  }

  let paidUntil = decidedAt + YEAR;
  for (; paidUntil < now && chance.odds(0.85); paidUntil += YEAR) {
    life.paidAt.push(paidUntil - chance.whole(HOUR, 20 * DAY));
  }
  const lastDay = Math.min(now, paidUntil);
  const activeAt = Math.max(decidedAt, lastDay - chance.skewed(HOUR, 200 * DAY));
  Object.assign(memberFields, { status: 'ACTIVE', approvedAt: decidedAt, paidUntil, activeAt });
  memberFields.verification = { document: 'aadhaar', certificate: null };

  if (chance.odds(0.03)) memberFields.marriedAt = activeAt;
  else if (chance.odds(0.015)) memberFields.pausedAt = activeAt;
  else if (chance.odds(0.003)) {
    Object.assign(memberFields, { suspendedAt: activeAt, suspensionReason: 'Asked for money.' });
  }
  return life;
}
