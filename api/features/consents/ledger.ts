import type { ConsentRecord, ConsentStanding } from '#shared/contracts/records/consent.ts';
import { CONSENT_VERSIONS, PURPOSES } from '#shared/domain/consents.ts';
import type { ConsentAnswer, ConsentChannel, Purpose } from '#shared/domain/consents.ts';
import type { Language } from '#shared/domain/languages.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { isManagedByRelative } from '../members/details.ts';
import type { Member } from '../members/model.ts';
import { isOfficeRun } from '../members/office-run.ts';

export interface Entry {
  purpose: Purpose;
  version: number;
  answer: ConsentAnswer;
  language: Language;
  channel: ConsentChannel;
  address: string | null;
  at: number;
}

export type ConsentRow = Entry & { id: number; memberId: number };

/** Only ever added to. The newest entry for a purpose is the one in force. */
export const ConsentRow: Table<ConsentRow> = defineTable('consents', {
  cascade: ['memberId'],
  download: async (scope, member: Member) => ({
    consents: (await presentConsents(scope, member, 'member')).ledger,
  }),
  evidence: { consents: true },
  movedByMerge: ['memberId'],
});

/** Newest first. `declaredAt` counts as the first version of both declarations. */
export async function ledgerOf(scope: Scope, member: Member): Promise<Entry[]> {
  const entries: Entry[] = await ConsentRow.query(scope.db)
    .select('purpose', 'version', 'answer', 'language', 'channel', 'address', 'at')
    .where({ memberId: member.id })
    .orderBy('id', 'desc');
  const { declaredAt: at, language, joinedFrom: address } = member;
  if (at === null) return entries;
  const declared = (['eligible', 'truthful'] as const)
    .filter((purpose) => !entries.some((entry) => entry.purpose === purpose && entry.at <= at))
    .map((purpose): Entry => {
      return { purpose, version: 1, answer: 'given', language, channel: 'signUp', address, at };
    });
  return [...entries, ...declared];
}

function isNeeded(member: Member, purpose: Purpose): boolean {
  // The office records these two. The others are asked when the family takes the profile over.
  if (isOfficeRun(member) && purpose !== 'profile' && purpose !== 'candidate') return false;
  if (purpose === 'identityCheck') return member.documentFront !== null;
  if (purpose !== 'candidate') return true;
  return isManagedByRelative(member.details);
}

export function standingOf(member: Member, ledger: Entry[], purpose: Purpose): ConsentStanding {
  const latest = ledger.find((entry) => entry.purpose === purpose);
  const needed = isNeeded(member, purpose);
  if (!latest) return { purpose, needed, state: 'missing', at: null, channel: null };
  const outdated = latest.answer === 'given' && latest.version < CONSENT_VERSIONS[purpose];
  return {
    purpose,
    // Calling the profile one's own does not undo the candidate's refusal.
    needed: needed || (purpose === 'candidate' && latest.answer === 'refused'),
    state: outdated ? 'outdated' : latest.answer,
    at: isoInstant(latest.at),
    channel: latest.channel,
  };
}

export async function presentConsents(
  scope: Scope,
  member: Member,
  to: 'member' | 'staff',
): Promise<ConsentRecord> {
  const ledger = await ledgerOf(scope, member);
  return {
    standing: PURPOSES.map((purpose) => standingOf(member, ledger, purpose)),
    ledger: ledger.map((entry) => ({
      ...entry,
      address: to === 'member' && entry.purpose === 'candidate' ? null : entry.address,
      at: isoInstant(entry.at),
    })),
  };
}

/** What has yet to be asked. A refusal is an answer, so it is not asked again. */
export async function unanswered(scope: Scope, member: Member): Promise<Purpose[]> {
  const { standing } = await presentConsents(scope, member, 'member');
  return standing
    .filter(({ needed, state }) => needed && (state === 'missing' || state === 'outdated'))
    .map(({ purpose }) => purpose);
}
