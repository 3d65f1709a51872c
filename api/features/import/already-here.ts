// The one place that decides whether a person in a file is on the site already.
import { insertMany } from '#api/platform/db/insert-many.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { fullNameOf } from '../members/details.ts';
import { emailOf } from '../members/imported.ts';
import { Member } from '../members/model.ts';
import {
  familyPhonesOf,
  holdersOfOldNumbers,
  holdersOfPhones,
  phonesOf,
} from '../members/numbers.ts';
import { unprovenHolders } from '../privacy/deletion/unpaid-accounts.ts';
import { isExportOf, isSamePerson, markOf, marksOf, type Someone } from './reading/identity.ts';
import type { Person } from './reading/person.ts';
import { MergedRecord } from '../members/merged.ts';

/**
 * The row that a member came from, so that no later import adds them again, whatever has been
 * changed or deleted since. Release 0.3 knew a row by its mobile number alone.
 */
interface ImportedNumber {
  memberId: number;
  digest: string;
}

export const ImportedNumber: Table<ImportedNumber> = defineTable('imported_numbers', {
  key: ['memberId'],
  digests: ['digest'],
  noDownload: 'Worked out from the profile',
  purgeBy: ['memberId'],
  movedByMerge: ['memberId'],
});

const digestText = (markOrMobile: string) => `imported ${markOrMobile}`;

/** The digests are unique, so of two imports at once only one can add a person. */
export const rememberRows = (tx: Tx, added: { memberId: number; person: Person }[]) =>
  insertMany(
    tx.db,
    ImportedNumber.tableName,
    added.map(({ memberId, person }) => ({
      memberId,
      digest: tx.vault.lasting.of(digestText(markOf(person))),
    })),
  );

type Standing = { is: 'member'; member: Member } | { is: 'deleted' | 'new' };

async function importedFrom({ db, vault }: Scope, keys: string[]) {
  const forms = new Map(keys.map((key) => [key, vault.lasting.forms(digestText(key))]));
  const rows = await ImportedNumber.query(db).whereIn('digest', [...forms.values()].flat());
  const merged = await MergedRecord.query(db).findByIds(rows.map(({ memberId }) => memberId));
  const keptIds = new Map(merged.map(({ memberId, keptId }) => [memberId, keptId]));
  const ids = new Map(
    rows.map(({ digest, memberId }) => [digest, keptIds.get(memberId) ?? memberId]),
  );
  return (key: string) => forms.get(key)?.flatMap((digest) => ids.get(digest) ?? []) ?? [];
}

/** Unpaid sign-ups, which anyone may have made with the family's number or address. */
async function signUpsHolding(scope: Scope, people: Person[]): Promise<number[]> {
  const phones = people.flatMap(familyPhonesOf);
  return [
    ...(await unprovenHolders(scope, 'mobileNumber', phones).pluck('id')),
    ...(await unprovenHolders(scope, 'email', emailsOf(people)).pluck('id')),
  ];
}

const emailsOf = (people: Person[]) => people.flatMap(({ email }) => email ?? []);

/** The ids of the members who share a phone number, an old number or an address with a person. */
async function sharersOf(scope: Scope, people: Person[]) {
  const oldNumbers = people.flatMap(({ oldNumber }) => oldNumber ?? []);
  const byPhone = await holdersOfPhones(scope, [...new Set(people.flatMap(familyPhonesOf))]);
  const byOldNumber = await holdersOfOldNumbers(scope, oldNumbers);
  const byEmail = await Member.query(scope.db)
    .select('id', 'email')
    .whereIn('email', emailsOf(people));
  return (person: Person) => [
    ...(byOldNumber.get(person.oldNumber ?? '') ?? []),
    ...familyPhonesOf(person).flatMap((phone) => byPhone.get(phone) ?? []),
    ...byEmail.filter(({ email }) => email === person.email).map(({ id }) => id),
  ];
}

const asSomeone = (member: Member, earlierPhones: string[]): Someone => ({
  phones: [...phonesOf(member), ...earlierPhones],
  email: emailOf(member) || null,
  oldNumber: member.oldNumber,
  exportedId: null,
  details: member.details,
});

/** Finds a file's people among the members, a batch at a time. Make one for each import. */
export class MemberFinder {
  /** Those whom this import has added, who are known to be no one else in the file. */
  readonly added = new Set<number>();
  /** A member with no name yet fits anyone on their number, but is only one of them. */
  readonly #nameless = new Map<number, Person>();

  async standings(scope: Scope, people: Person[]): Promise<Map<Person, Standing>> {
    const keys = people.flatMap((person) => [...marksOf(person), ...person.phones]);
    const importedAs = await importedFrom(scope, keys);
    const signUps = await signUpsHolding(scope, people);
    const sharers = await sharersOf(scope, people);

    const leads = people.map((person) => {
      const [fromRow] = marksOf(person).flatMap(importedAs);
      const fromNumber = person.phones.flatMap(importedAs);
      const candidates = (fromRow ? [fromRow] : [...fromNumber, ...sharers(person)]).filter(
        (id) => fromRow || !(this.added.has(id) || signUps.includes(id)),
      );
      return { person, fromRow, fromNumber, candidates };
    });
    const ids = leads.flatMap(({ person, candidates }) => [person.exportedId ?? 0, ...candidates]);
    const query = Member.query(scope.db).whereIn('id', ids).orderBy('id');
    const found = await (scope.db.isTransaction ? query.forUpdate() : query);
    const members = new Map(found.map((each) => [each.id, each]));

    return new Map(
      leads.map(({ person, fromRow, fromNumber, candidates }): [Person, Standing] => {
        const phonesThen = (id: number) => (fromNumber.includes(id) ? person.phones : []);
        const member =
          this.#exportedFrom(person, members.get(person.exportedId ?? 0)) ??
          candidates
            .flatMap((id) => members.get(id) ?? [])
            .find((each) => fromRow || this.#isThis(person, each, phonesThen(each.id)));
        if (member) return [person, { is: 'member', member }];
        const deleted = fromRow || fromNumber.some((id) => !members.has(id));
        return [person, { is: deleted ? 'deleted' : 'new' }];
      }),
    );
  }

  #exportedFrom(person: Person, member: Member | undefined): Member | undefined {
    const fits = member && !this.added.has(member.id) && isExportOf(person, asSomeone(member, []));
    return fits ? member : undefined;
  }

  #isThis(person: Person, member: Member, earlierPhones: string[]): boolean {
    if (!isSamePerson(person, asSomeone(member, earlierPhones))) return false;
    if (fullNameOf(member.details)) return true;
    if (!this.#nameless.has(member.id)) this.#nameless.set(member.id, person);
    return this.#nameless.get(member.id) === person;
  }
}
