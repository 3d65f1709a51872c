import { found } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Actor } from '../audit/record.ts';
import type { Member } from '../members/model.ts';
import { addOfficeProfiles, type NewOfficeProfile } from '../office/profiles/create.ts';
import { freeContacts } from '../privacy/deletion/unpaid-accounts.ts';
import { rememberRows, type Standing } from './already-here.ts';
import { LONGEST_NOTE, type Person } from './reading/person.ts';
import { queueInvitations } from '../accounts/takeover/invitations.ts';

export interface AddOptions {
  by: Actor;
  invite: boolean;
}

function profileOf({ notes, photo: _photo, ...person }: Person): NewOfficeProfile {
  const note = Array.from(notes.join('; ')).slice(0, LONGEST_NOTE).join('') || undefined;
  return { ...person, note };
}

/** Adds those who are new, and returns them. */
export async function addPeople(
  tx: Tx,
  standings: Map<Person, Standing>,
  { by, invite }: AddOptions,
): Promise<Member[]> {
  const newcomers: Person[] = [];
  for (const [person, standing] of standings) {
    if (standing.is !== 'new') continue;
    for (const { contact } of standing.displaces) await freeContacts(tx, by, contact);
    newcomers.push(person);
  }
  const members = await addOfficeProfiles(tx, by, newcomers.map(profileOf), 'imported');
  await rememberRows(
    tx,
    newcomers.map((person, at) => ({ person, memberId: found(members[at]).id })),
  );
  if (invite) await queueInvitations(tx, members);
  return members;
}
