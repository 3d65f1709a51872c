import { AGREEMENT_METHODS, OWN_PURPOSES, type OwnPurpose } from '#shared/domain/consents.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Origin } from '../access/handlers.ts';
import { AuditEventRow } from '../audit/model.ts';
import type { Member } from '../members/model.ts';
import { hasOfficeConsent, isOfficeRun } from '../members/office-run.ts';
import { changeMember } from '../members/store.ts';
import { ConsentRow, ledgerOf, type Entry } from './ledger.ts';

type Answer = Pick<Entry, 'purpose' | 'version' | 'answer'>;
export type Source = Pick<Entry, 'channel' | 'language' | 'address'>;

export const sourceOf = (channel: Entry['channel'], { language, address }: Origin): Source => ({
  channel,
  language,
  address: address.slice(0, 64),
});

export const agreements = (versions: Partial<Record<OwnPurpose, number | null>> = {}) =>
  OWN_PURPOSES.flatMap((purpose): Answer[] => {
    const version = versions[purpose];
    return version ? [{ purpose, version, answer: 'given' }] : [];
  });

/** Once no refusal stands, the consent that staff last attested holds again, if there was one. */
async function officeConsentOf({ db }: Tx, member: Member, refused: boolean) {
  if (refused) return 'withdrawn';
  if (member.officeConsent !== 'withdrawn') return member.officeConsent;
  const attested = await AuditEventRow.query(db)
    .findOne({ memberId: member.id, action: 'consentAttested' })
    .orderBy('id', 'desc');
  return AGREEMENT_METHODS.find((method) => method === attested?.detail.reason) ?? null;
}

/**
 * Adds the answers that have changed to the ledger, and hides or shows the profile to match.
 * `before` must be locked. `changed` is false when every answer only repeated the last.
 */
export async function recordAnswers(tx: Tx, before: Member, answers: Answer[], source: Source) {
  const ledger = await ledgerOf(tx, before);
  const latest = (purpose: Entry['purpose']) => ledger.find((entry) => entry.purpose === purpose);
  const news = answers.filter(({ purpose, version, answer }) => {
    const last = latest(purpose);
    // The same answer is worth a line if staff confirm it, or it replaces one that staff recorded.
    const involvesStaff = source.channel === 'staff' || last?.channel === 'staff';
    return involvesStaff || last?.answer !== answer || last.version < version;
  });
  if (news.length === 0) return { member: before, changed: false };

  const at = tx.now();
  const entries = news.map((answer) => ({ ...answer, ...source, at }));
  const rows = entries.map((entry) => ({ ...entry, memberId: before.id }));
  await insertMany(tx.db, ConsentRow.tableName, rows);
  ledger.unshift(...entries);

  const refused = [latest('profile'), latest('candidate')].some((it) => it?.answer === 'refused');
  const atOffice = isOfficeRun(before);
  const officeConsent = atOffice
    ? await officeConsentOf(tx, before, refused)
    : before.officeConsent;
  const withheld = refused || (atOffice && !hasOfficeConsent({ officeConsent }));
  const declared = latest('eligible') && latest('truthful');
  const member = await changeMember(tx, before, {
    withheldAt: withheld ? (before.withheldAt ?? at) : null,
    officeConsent,
    declaredAt: before.declaredAt ?? (declared ? at : null),
  });
  return { member, changed: true };
}
