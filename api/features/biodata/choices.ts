import type { BiodataChoices } from '#shared/contracts/records/biodata.ts';
import { BIODATA_LINES, BIODATA_SECTIONS, type BiodataLine } from '#shared/profile/biodata.ts';
import { namesWith } from '#shared/profile/fields.ts';
import { isShown, OWN_KEYS, type OwnField } from '#shared/profile/own-fields.ts';
import type { Scope } from '#api/platform/services.ts';
import { readOwnFields } from '../members/additions.ts';
import type { MemberFields } from '../members/model.ts';
import { BiodataRow } from './model.ts';

const ONLY_IF_CHOSEN: readonly BiodataLine[] = [
  ...BIODATA_SECTIONS.contact,
  ...namesWith('printedIfChosen'),
  ...OWN_KEYS,
];

export const firstChoices = (member: MemberFields, ownFields: OwnField[] = []): BiodataChoices => ({
  design: 'paithani',
  language: member.language,
  invocation: 'none',
  showPhoto: member.photoVisibility !== 'onRequest',
  lines: BIODATA_LINES.filter(
    (line) =>
      !ONLY_IF_CHOSEN.includes(line) ||
      ownFields.some((field) => field.key === line && isShown(field)),
  ),
});

/** Reads these members' choices at once, and gives the function that has each one's. */
export async function choicesOfEach(scope: Scope, members: MemberFields[]) {
  const rows = await BiodataRow.query(scope.db).findByIds(members.map(({ id }) => id));
  const saved = new Map(rows.map(({ memberId, choices }) => [memberId, choices]));
  const ownFields = await readOwnFields(scope);
  return (member: MemberFields) => saved.get(member.id) ?? firstChoices(member, ownFields);
}

export const choicesOf = async (scope: Scope, member: MemberFields): Promise<BiodataChoices> =>
  (await choicesOfEach(scope, [member]))(member);

export async function saveChoices(scope: Scope, member: MemberFields, choices: BiodataChoices) {
  await BiodataRow.query(scope.db)
    .insert({ memberId: member.id, choices })
    .onConflict('memberId')
    .merge();
}
