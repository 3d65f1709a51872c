import type { TextFlag } from '#shared/contracts/records/flags.ts';
import { contactsInText } from '#shared/domain/contacts-in-text.ts';
import { shownOfGroup } from '#shared/profile/audience.ts';
import { wholeGroups } from '#shared/profile/completeness.ts';
import {
  DETAILS_GROUPS,
  FIELD,
  inOrder,
  valueIn,
  type DetailField,
} from '#shared/profile/fields.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { Member, type MemberFields } from '#api/features/members/model.ts';
import { TextFlagRow } from './tables.ts';
import { markOf } from './traits.ts';

/** A stored `mark` depends on the order of the flags: another would raise cleared ones again. */
// prettier-ignore
const MARKED_ORDER: DetailField[] = [
  'firstName', 'middleName', 'lastName', 'religion', 'caste', 'bornPlace', 'subCaste', 'bloodGroup',
  'motherTongue', 'aboutMe', 'education', 'occupation', 'skinColor', 'rashi', 'nakshatra',
  'motherName', 'fatherName', 'numOfBrothers', 'numOfSisters', 'brotherName', 'sisterName', 'gotra',
  'devak', 'kuldaivat', 'nativePlace', 'maternalUncle', 'city', 'taluka', 'district',
  'PPAnnualIncome', 'PPCaste', 'PPEducation', 'PPResidingCountry', 'PPResidingState',
  'PPResidingCity', 'PPHeight', 'PPWeight', 'PPSkinColor', 'PPAge', 'PPReligion', 'PPMotherTongue',
];

/** Only what other members are shown is searched. */
const SHOWN: DetailField[] = DETAILS_GROUPS.flatMap((group) => shownOfGroup('page', group));
const SEARCHED = inOrder(SHOWN, MARKED_ORDER);

export function flagsInTexts(member: MemberFields): TextFlag[] {
  const details = wholeGroups(member.details);
  return SEARCHED.flatMap((name) => {
    const typed = valueIn(details, name);
    const found = typeof typed === 'string' ? contactsInText(typed) : [];
    return found.map((contact) => ({ field: `${FIELD[name].group}.${name}`, ...contact }));
  });
}

export async function noteTextFlags(tx: Tx, members: MemberFields[]): Promise<void> {
  const clean: number[] = [];
  for (const member of members) {
    const flags = flagsInTexts(member);
    if (flags.length === 0) {
      clean.push(member.id);
      continue;
    }
    const [memberId, mark] = [member.id, markOf(JSON.stringify(flags))];
    await TextFlagRow.query(tx.db).where({ memberId }).whereNot({ mark }).delete();
    const row = { memberId, mark, foundAt: tx.now() };
    await TextFlagRow.query(tx.db).insert(row).onConflict('memberId').ignore();
  }
  await TextFlagRow.query(tx.db).whereIn('memberId', clean).delete();
}

/** Unchecked flags on text that other members can read. The rest show in the review case. */
export const waitingTextFlags = (scope: Scope) =>
  TextFlagRow.query(scope.db)
    .whereNull('clearedAt')
    .whereExists(
      Member.query(scope.db)
        .where('members.id', scope.db.ref('text_flags.memberId'))
        .where({ status: 'ACTIVE', suspendedAt: null })
        .where('paidUntil', '>', scope.now()),
    );
