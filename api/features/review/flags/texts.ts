import type { TextFlag } from '#shared/contracts/records/flags.ts';
import { contactsInText } from '#shared/domain/contacts-in-text.ts';
import { shownOfGroup } from '#shared/profile/audience.ts';
import {
  DETAILS_GROUPS,
  FIELD,
  inOrder,
  valueIn,
  type DetailField,
} from '#shared/profile/fields.ts';
import type { OwnField } from '#shared/profile/own-fields.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { readOwnFields } from '#api/features/members/additions.ts';
import { Member, type MemberFields } from '#api/features/members/model.ts';
import { membersByIds } from '#api/features/members/store.ts';
import { TextFlagRow } from './tables.ts';
import { markOf } from './traits.ts';

const BATCH = 200;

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

export function flagsInTexts(member: MemberFields, ownFields: OwnField[]): TextFlag[] {
  const { details } = member;
  // A removed field is searched too, since an owner can bring it back.
  const texts = [
    ...SEARCHED.map((name) => [`${FIELD[name].group}.${name}`, valueIn(details, name)] as const),
    ...ownFields
      .filter(({ shown }) => shown)
      .map(({ key }) => [`ownFields.${key}`, details.ownFields?.[key]] as const),
  ];
  return texts.flatMap(([field, typed]) => {
    const found = typeof typed === 'string' ? contactsInText(typed) : [];
    return found.map((contact) => ({ field, ...contact }));
  });
}

export async function noteTextFlags(tx: Tx, members: MemberFields[]): Promise<void> {
  const ownFields = await readOwnFields(tx);
  const clean: number[] = [];
  for (const member of members) {
    const flags = flagsInTexts(member, ownFields);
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

/** After a field has been made private, so that its answers leave the reviewers' queue. */
export async function recheckWaitingTexts(tx: Tx): Promise<void> {
  const ids = await TextFlagRow.query(tx.db).whereNull('clearedAt').pluck('memberId');
  for (let start = 0; start < ids.length; start += BATCH) {
    await noteTextFlags(tx, await membersByIds(tx, ids.slice(start, start + BATCH)));
  }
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
