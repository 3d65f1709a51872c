import { found } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { queueInvitations } from '../accounts/takeover/invitations.ts';
import type { Actor } from '../audit/record.ts';
import { addOfficeProfiles, type NewOfficeProfile } from '../office/profiles/create.ts';
import { rememberRows } from './already-here.ts';
import type { DoneRow } from './import-record.ts';
import { addPhotoNames } from './photos/photo-names.ts';
import { LONGEST_NOTE, type Person } from './reading/person.ts';
import { valuesOfPerson } from './updates/values.ts';

function profileOf({ notes, ...person }: Person): NewOfficeProfile {
  const note = Array.from(notes.join('; ')).slice(0, LONGEST_NOTE).join('') || undefined;
  return { ...person, note };
}

export async function addPeople(
  tx: Tx,
  people: Person[],
  by: Actor,
  invite: boolean,
): Promise<DoneRow[]> {
  const members = await addOfficeProfiles(tx, by, people.map(profileOf), 'imported');
  const added = people.map((person, at) => ({ person, memberId: found(members[at]).id }));
  await rememberRows(tx, added);
  await addPhotoNames(
    tx,
    added.map(({ memberId, person }) => ({ memberId, cell: person.photo })),
  );
  if (invite) await queueInvitations(tx, members);
  return added.map(({ memberId, person }) => ({
    memberId,
    given: valuesOfPerson(person),
    replaced: null,
  }));
}
