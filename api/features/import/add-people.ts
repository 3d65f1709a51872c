import { addDays, startOfDay } from '#shared/domain/calendar.ts';
import type { Language } from '#shared/domain/languages.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { placeholderAddress } from '#api/platform/mail/placeholder-address.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '../audit/record.ts';
import { indexDetails } from '../flags/index-details.ts';
import { emailOf } from '../members/imported.ts';
import { Member } from '../members/model.ts';
import { nameTermsOf } from '../members/name-terms.ts';
import { insertMember } from '../members/store.ts';
import type { Person } from './reading/person.ts';

export interface Arrival {
  by: Actor;
  /** For those whose row names none. */
  language: Language;
  invite: boolean;
}

/** Why someone is not added. `importedBefore` has since changed their number or been deleted. */
export type Obstacle = 'isMember' | 'importedBefore' | 'emailTaken';

const LONGEST_NOTE = 4000;

const numberText = ({ mobileNumber }: Pick<Member, 'mobileNumber'>) => `imported ${mobileNumber}`;

export async function findObstacles({ db, vault }: Scope, people: Person[]) {
  const digestsOf = (person: Person) => vault.lasting.forms(numberText(person));
  async function present(table: string, column: string, values: string[]) {
    return new Set<unknown>(await db(table).whereIn(column, values).pluck(column));
  }
  const mobiles = await present(
    Member.tableName,
    'mobileNumber',
    people.map((each) => each.mobileNumber),
  );
  const emails = await present(
    Member.tableName,
    'email',
    people.flatMap((each) => each.email ?? []),
  );
  const imported = await present('imported_numbers', 'digest', people.flatMap(digestsOf));

  const obstacles = new Map<Person, Obstacle>();
  for (const person of people) {
    if (mobiles.has(person.mobileNumber)) obstacles.set(person, 'isMember');
    else if (digestsOf(person).some((each) => imported.has(each)))
      obstacles.set(person, 'importedBefore');
    else if (emails.has(person.email)) obstacles.set(person, 'emailTaken');
  }
  return obstacles;
}

async function addPerson(tx: Tx, person: Person, { by, language }: Arrival): Promise<Member> {
  const { mobileNumber, email, details, importedDetails, paidUntil, notes } = person;
  const member = await insertMember(tx, {
    mobileNumber,
    email: email ?? placeholderAddress(newPublicId()),
    language: person.language ?? language,
    details,
    importedDetails,
    importedAt: tx.now(),
    withheldAt: tx.now(),
    // With no payment and no `paidSince`: this is no income, and approval does not extend it.
    paidUntil: paidUntil ? startOfDay(addDays(paidUntil, 1)) - 1 : null,
  });
  const note = Array.from(notes.join('; ')).slice(0, LONGEST_NOTE).join('') || undefined;
  await recordEvent(tx, by, 'imported', member, { note });
  return member;
}

/** Adds those to whom there is no obstacle, and answers the obstacles of the rest. */
export async function addPeople(tx: Tx, people: Person[], arrival: Arrival) {
  const obstacles = await findObstacles(tx, people);
  const members: Member[] = [];
  for (const person of people) {
    if (!obstacles.has(person)) members.push(await addPerson(tx, person, arrival));
  }
  if (members.length === 0) return obstacles;

  await insertMany(tx.db, 'name_terms', members.flatMap(nameTermsOf));
  await indexDetails(tx, ...members);
  await insertMany(
    tx.db,
    'imported_numbers',
    members.map((member) => ({
      memberId: member.id,
      digest: tx.vault.lasting.of(numberText(member)),
    })),
  );
  await insertMany(
    tx.db,
    'invitations',
    members.map((member) => ({
      memberId: member.id,
      channel: emailOf(member) ? 'email' : 'phone',
      dueAt: emailOf(member) && arrival.invite ? tx.now() : null,
      failures: 0,
    })),
  );
  return obstacles;
}
