import type { Language } from '#shared/domain/languages.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Actor } from '../audit/record.ts';
import { freeContacts, unprovenHolders } from '#api/features/privacy/deletion/unpaid-accounts.ts';
import { emailOf, Invitation } from '../members/imported.ts';
import { Member } from '../members/model.ts';
import { mainPhoneOf } from '../members/numbers.ts';
import { addOfficeProfiles, type NewOfficeProfile } from '../office/profiles/create.ts';
import type { Person } from './reading/person.ts';

export interface AddOptions {
  by: Actor;
  /** For those whose row names none. */
  language: Language;
  invite: boolean;
}

/** Why someone is not added. `importedBefore` has since changed their number or been deleted. */
export type Obstacle = 'isMember' | 'importedBefore' | 'emailTaken';

const LONGEST_NOTE = 4000;

/** The number that a member was imported with, so that no later import adds them again. */
interface ImportedNumber {
  memberId: number;
  digest: string;
}

export const ImportedNumber: Table<ImportedNumber> = defineTable('imported_numbers', {
  key: ['memberId'],
  digests: ['digest'],
  noDownload: 'Worked out from the profile',
  purgeBy: ['memberId'],
});

const numberText = ({ mobileNumber }: Pick<Member, 'mobileNumber'>) => `imported ${mobileNumber}`;

/** The accounts that have these people's numbers or addresses, and whether each may be deleted. */
async function holdersOf(scope: Scope, people: Person[], contact: 'mobileNumber' | 'email') {
  const values = people.flatMap((person) => person[contact] ?? []);
  const holders = await Member.query(scope.db).select('id', contact).whereIn(contact, values);
  const unproven = await unprovenHolders(scope, contact, values).select('id');
  return (person: Person) => {
    const holder = holders.find((each) => each[contact] === person[contact]);
    return holder && { id: holder.id, givesWay: unproven.some(({ id }) => id === holder.id) };
  };
}

/** `displaced` has the unpaid sign-ups that must be deleted before each person is added. */
export async function findObstacles(scope: Scope, people: Person[]) {
  const digestsOf = (person: Person) => scope.vault.lasting.forms(numberText(person));
  const mobileHolder = await holdersOf(scope, people, 'mobileNumber');
  const emailHolder = await holdersOf(scope, people, 'email');
  const imported = new Set<unknown>(
    await ImportedNumber.query(scope.db)
      .whereIn('digest', people.flatMap(digestsOf))
      .pluck('digest'),
  );

  const obstacles = new Map<Person, Obstacle>();
  const displaced = new Map<Person, number[]>();
  for (const person of people) {
    const [mobile, email] = [mobileHolder(person), emailHolder(person)];
    if (mobile && !mobile.givesWay) obstacles.set(person, 'isMember');
    else if (digestsOf(person).some((each) => imported.has(each)))
      obstacles.set(person, 'importedBefore');
    else if (email && !email.givesWay && email.id !== mobile?.id)
      obstacles.set(person, 'emailTaken');
    else if (mobile || email)
      displaced.set(
        person,
        [mobile, email].flatMap((holder) => holder?.id ?? []),
      );
  }
  return { obstacles, displaced };
}

function profileOf(person: Person, language: Language): NewOfficeProfile {
  const { mobileNumber, email, details, paidUntil, notes } = person;
  const note = Array.from(notes.join('; ')).slice(0, LONGEST_NOTE).join('') || undefined;
  return {
    details,
    phones: [mobileNumber],
    email,
    paidUntil,
    note,
    language: person.language ?? language,
  };
}

/** Adds those to whom there is no obstacle, and returns what `findObstacles` found. */
export async function addPeople(tx: Tx, people: Person[], adding: AddOptions) {
  const findings = await findObstacles(tx, people);
  const newcomers = people.filter((person) => !findings.obstacles.has(person));
  for (const person of newcomers) {
    if (findings.displaced.has(person)) await freeContacts(tx, adding.by, person);
  }
  const profiles = newcomers.map((person) => profileOf(person, adding.language));
  const members = await addOfficeProfiles(tx, adding.by, profiles, 'imported');

  await insertMany(
    tx.db,
    ImportedNumber.tableName,
    members.map((member) => ({
      memberId: member.id,
      digest: tx.vault.lasting.of(numberText({ mobileNumber: mainPhoneOf(member) })),
    })),
  );
  await insertMany(
    tx.db,
    Invitation.tableName,
    members.map((member) => ({
      memberId: member.id,
      channel: emailOf(member) ? 'email' : 'phone',
      dueAt: emailOf(member) && adding.invite ? tx.now() : null,
      failures: 0,
    })),
  );
  return findings;
}
