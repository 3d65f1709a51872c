import type { AuditAction } from '#shared/domain/audit.ts';
import { isLanguage } from '#shared/domain/languages.ts';
import type { Tx } from '#api/platform/services.ts';
import { noteContactEdits } from '../../accounts/takeover/contact-edits.ts';
import { recordEvent, type Actor } from '../../audit/record.ts';
import { raiseFollowUp } from '../../follow-ups/store.ts';
import type { ImportValues } from '../../members/imports.ts';
import type { Member } from '../../members/model.ts';
import { changeMember, type MemberChange } from '../../members/store.ts';
import { endOf } from '../../office/profiles/create.ts';
import { settleStatus } from '../../office/profiles/settle-status.ts';
import { indexDetails } from '../../review/flags/index-details.ts';
import { replacePhotoNames } from '../photos/photo-names.ts';
import { phonesIn, withAnswers } from './values.ts';

function changeOf(tx: Tx, member: Member, name: string, value: string | null): MemberChange {
  switch (name) {
    case 'phones': {
      const phones = phonesIn(value).filter((phone) => phone !== member.mobileNumber);
      return phones[0] === member.phones[0] ? { phones } : { phones, phoneConfirmedAt: null };
    }
    case 'email':
      return { contactEmail: value };
    case 'paidUntil':
      return { paidUntil: value === null ? null : endOf(value, tx.now()) };
    case 'language':
      return isLanguage(value) ? { language: value } : {};
    case 'oldNumber':
    case 'remark':
      return { [name]: value };
    default:
      return {};
  }
}

interface Setting {
  action: AuditAction;
  names: string[];
  /** One of the `names` that is missing here is emptied. */
  values: ImportValues;
}

/** Writes an update, or takes it back. `before` must be locked. */
export async function setValues(tx: Tx, by: Actor, before: Member, setting: Setting) {
  const { action, names, values } = setting;
  const textOf = (name: string) => values[name]?.toString() ?? null;
  const change: MemberChange = { details: withAnswers(before.details, names, values) };
  for (const name of names) Object.assign(change, changeOf(tx, before, name, textOf(name)));
  const member = await changeMember(tx, before, change);
  await recordEvent(tx, by, action, member, { fields: names });
  await indexDetails(tx, member);
  if (names.includes('photo')) await replacePhotoNames(tx, member.id, textOf('photo'));
  if (member.status === 'ACTIVE' && member.remark && names.includes('remark')) {
    // A remark stops no one who is listed already, so someone has to ask the family.
    await raiseFollowUp(tx, member, { reason: 'call', note: member.remark });
  }
  await noteContactEdits(tx, by, before, member);
  await settleStatus(tx, by, member);
}
