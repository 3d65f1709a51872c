import { createHash } from 'node:crypto';
import type { EventDetail } from '#shared/contracts/records/staff.ts';
import type { AuditAction } from '#shared/domain/audit.ts';
import type { MemberFields } from '#api/features/members/model.ts';
import type { MemberChange } from '#api/features/members/store.ts';
import type { Config } from '#api/platform/config/config.ts';
import type { Chance } from '../../drawings/chance.ts';
import type { WholeDetails } from '../people/details.ts';
import type { Identity } from '../people/identity.ts';
import type { Rows } from '../rows.ts';
import type { Office } from '../staff.ts';

/** What the members of one batch share. */
export interface World {
  config: Config;
  now: number;
  office: Office;
  rows: Rows;
}

/** One member's history, as it is being told. */
export interface Life extends World {
  chance: Chance;
  story: string;
  who: Identity;
  /** What they will type into the form, if they get that far. */
  details: WholeDetails;
  member: MemberFields;
  /** The time that the story has reached. Never past `now`. */
  at: number;
}

interface Actor {
  byStaffId?: number;
  byMemberId?: number;
}

export const SYSTEM: Actor = {};

const ROUTINE_STEPS: AuditAction[] = [
  'signedUp',
  'detailsEdited',
  'photosChanged',
  'documentChanged',
  'submitted',
];

/** Like a public id, but the same in every demo. */
export const stableId = (of: string) => createHash('sha256').update(of).digest('hex').slice(0, 24);

/** Lets time pass, but never so much that the rest of the story has none left. */
export function wait(life: Life, least: number, most: number): void {
  life.at += Math.min(life.chance.skewed(least, most), Math.floor((life.now - life.at) / 3));
}

export function change({ member }: Life, fields: MemberChange): void {
  Object.assign(member, fields);
}

/** A change to something that a reviewer judges. */
export function revise(life: Life, fields: MemberChange): void {
  change(life, fields);
  life.member.version += 1;
}

export const self = ({ member }: Life) => ({ byMemberId: member.id });
export const aReviewer = ({ chance, office }: Life) => ({
  byStaffId: chance.pick(office.reviewers),
});

/** Only a big demo has these. Their own routine steps would be most of its rows, and go unrecorded. */
export const isExtra = ({ who }: Life) => who.serial >= 1000;

export function record(life: Life, by: Actor, action: AuditAction, detail: EventDetail = {}): void {
  if (isExtra(life) && ROUTINE_STEPS.includes(action)) return;
  life.rows.audit_events.push({
    at: life.at,
    action,
    byStaffId: by.byStaffId ?? null,
    byMemberId: by.byMemberId ?? null,
    memberId: life.member.id,
    detail,
  });
}
