import type { ToRing } from '#shared/contracts/calls/today.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { Staff } from '../access/models.ts';
import { NO_ONE, type FollowUp } from '../follow-ups/model.ts';
import { nextStep } from '../members/eligibility.ts';
import type { Member } from '../members/model.ts';
import { phonesOf } from '../members/numbers.ts';
import { isOfficeRun } from '../members/office-run.ts';
import { memberLink } from '../members/present.ts';
import { membersByIds } from '../members/store.ts';
import { Interest, noteOf } from '../relations/interests/model.ts';

type Row = Omit<FollowUp, 'basis' | 'createdAt'>;

export const workingStaff = ({ db }: Scope) =>
  Staff.query(db).whereNull('disabledAt').orderBy(['name', 'id']);

export const presentColleague = ({ publicId, name }: Staff) => ({ id: publicId, name });

function stepOf(member: Member, now: number): ToRing['step'] {
  const step = nextStep(member, now);
  return step === 'done' ? 'correction' : step;
}

/** Staff read only the notes that were written to a family which the office answers for. */
async function messageOf(scope: Scope, { reason, memberId, aboutId }: Row) {
  if (reason !== 'interest') return null;
  const interest = await Interest.query(scope.db).findOne({ byId: aboutId, memberId });
  return interest ? noteOf(scope, interest) : null;
}

export async function presentToRing(scope: Scope, rows: Row[]): Promise<ToRing[]> {
  const ids = new Set(rows.flatMap(({ memberId, aboutId }) => [memberId, aboutId]));
  const members = new Map((await membersByIds(scope, [...ids])).map((each) => [each.id, each]));
  const colleagues = await workingStaff(scope);
  const presented: ToRing[] = [];
  for (const row of rows) {
    const { reason, aboutId, dueOn, note } = row;
    const member = members.get(row.memberId);
    if (!member) continue;
    const staff = colleagues.find(({ id }) => id === row.staffId);
    presented.push({
      member: { ...memberLink(member.id, member), id: member.publicId },
      phones: phonesOf(member),
      language: member.language,
      officeRun: isOfficeRun(member),
      reason,
      about: aboutId === NO_ONE ? null : memberLink(aboutId, members.get(aboutId)),
      dueOn,
      staff: staff ? presentColleague(staff) : null,
      note,
      message: await messageOf(scope, row),
      paidUntil: reason === 'renewal' ? isoInstant(member.paidUntil) : null,
      step: reason === 'stuck' ? stepOf(member, scope.now()) : null,
    });
  }
  return presented;
}
