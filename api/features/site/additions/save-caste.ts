import type { Input } from '#shared/contracts/table.ts';
import {
  casteValue,
  everyNameOf,
  findCaste,
  MOST_ADDED_CASTES,
  MOST_SPELLINGS,
  type AddedCaste,
} from '#shared/profile/added-castes.ts';
import { findNamed, namesOf } from '#shared/profile/named.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { found, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { lockList, writeList } from '#api/features/members/additions.ts';
import { editedItem, pastLimit, refuseNames, withItem } from './editing.ts';

type Save = Input<'/admin/castes/save'>;

/** Profiles hold the name under which a caste was picked, so an old one becomes a spelling. */
function casteAfter(before: AddedCaste | undefined, input: Save): AddedCaste {
  const { names, spellings = before?.spellings ?? [], within = before?.within ?? null } = input;
  const written = [...spellings, ...(before ? namesOf(before) : [])];
  return {
    key: before?.key ?? newPublicId(),
    version: (before?.version ?? 0) + 1,
    names,
    spellings: [...new Set(written)].filter((name) => !findNamed([input], name)),
    within,
  };
}

const describe = (caste: AddedCaste) =>
  everyNameOf(caste).join(' / ') + (caste.within ? ` (${caste.within})` : '');

export async function saveCaste(tx: Tx, by: Staff, input: Save): Promise<void> {
  const stored = await lockList(tx, 'addedCastes');
  const before = editedItem(stored, input);
  const after = casteAfter(before, input);
  const castes = withItem(stored, before, after);
  const others = stored.filter((caste) => caste !== before);

  if (castes.length > MOST_ADDED_CASTES) throw pastLimit('castes', MOST_ADDED_CASTES);
  refuseNames(after, others.flatMap(everyNameOf), 'nameTaken');
  if (after.spellings.length > MOST_SPELLINGS) throw invalidField('spellings', 'tooMany');
  if (after.spellings.some((name) => findCaste(others, name))) {
    throw invalidField('spellings', 'nameTaken');
  }
  if (castes.some(({ within }) => within && findCaste(castes, within)?.within)) {
    throw invalidField('within', 'withinSubCaste');
  }

  await writeList(tx, 'addedCastes', castes);
  const change = { from: before && describe(before), to: describe(after) };
  await recordEvent(tx, by, before ? 'casteChanged' : 'casteAdded', null, change);
}

export async function removeCaste(tx: Tx, by: Staff, input: Input<'/admin/castes/remove'>) {
  const stored = await lockList(tx, 'addedCastes');
  const caste = found(editedItem(stored, input));
  const others = stored.filter((each) => each !== caste);
  await writeList(tx, 'addedCastes', others);
  await recordEvent(tx, by, 'casteRemoved', null, { subject: casteValue(caste) });
}
