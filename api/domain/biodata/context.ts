import { isOneOf, isRelative } from './entry.ts';
import type { Entry, Person, Section, Statement, Topic } from './entry.ts';
import { hasWords } from './text.ts';

/** A relative has these too, and under a relative's line they are that relative's. */
// prettier-ignore
const ANYONES = new Set<Topic>([
  'age', 'education', 'occupation', 'employer', 'workCity', 'workField', 'income', 'marriageStatus',
  'children', 'other',
]);
/** Under "Expectations", these describe the partner. */
// prettier-ignore
const WISHED = new Set<Topic>([
  'age', 'height', 'weight', 'skinColor', 'education', 'occupation', 'income', 'marriageStatus',
  'religion', 'caste', 'subCaste', 'motherTongue', 'diet', 'mangal', 'smoking', 'drinking', 'children',
  'state', 'country', 'residence', 'workCity', 'familyType', 'other',
]);
/** How far below a bureau's name its address and number may stand. */
const BUREAU_LINES = 3;
/** With no more than this said of the candidate, the parents have come straight after the name. */
const OPENING_TOPICS = 2;

interface Owner {
  person: Person;
  unsure?: boolean;
}

/** What has come before an entry, which tells whom a label such as "Occupation" is about. */
export class Context {
  section: Section | undefined;
  #person: Person = 'self';
  /** Whether the relative at hand has been named. */
  #isNamed = false;
  #bureauAt = -Infinity;
  /** The candidate's topics so far. */
  readonly #stated = new Set<Topic>();
  readonly #entries: readonly Entry[];
  /** Where each topic last appears with no person in its label. */
  readonly #lastAt: ReadonlyMap<Topic, number>;

  constructor(entries: readonly Entry[]) {
    this.#entries = entries;
    this.#lastAt = new Map(
      entries.flatMap(({ label }, at) =>
        label && !label.person ? [[label.topic, at] as const] : [],
      ),
    );
  }

  get isAboutPartner(): boolean {
    return this.#person === 'partner';
  }

  open(section: Section): void {
    this.section = section;
    this.#person = section === 'partner' ? 'partner' : 'self';
    this.leaveBureau();
  }

  meetBureau(at: number): void {
    this.#bureauAt = at;
  }

  leaveBureau(): void {
    this.#bureauAt = -Infinity;
  }

  isUnderBureau(at: number): boolean {
    return at - this.#bureauAt <= BUREAU_LINES;
  }

  /** For a label that names no one. */
  ownerOf(topic: Topic, at: number): Owner {
    if (this.isUnderBureau(at) && isOneOf(topic, 'phone', 'address', 'other'))
      return { person: 'bureau' };
    if (this.#person === 'partner') return { person: this.#isWish(topic) ? 'partner' : 'self' };
    if (!isRelative(this.#person) || !this.#isRelatives(topic, at)) return { person: 'self' };
    if (!this.#isCandidatesAfterAll(topic, at)) return { person: this.#person };
    return { person: 'self', unsure: this.#stated.size > OPENING_TOPICS };
  }

  note({ person, topic, value, label }: Statement): void {
    if (person !== 'bureau') this.leaveBureau();
    if (person === 'self') this.#stated.add(topic);
    if (topic === 'name') this.#isNamed = hasWords(value);
    if (topic === 'expectations' && !hasWords(value)) this.section = 'partner';
    else if (this.section === 'partner' && !isOneOf(person, 'partner', 'family'))
      this.section = undefined;
    // "Expected height" and "Family income" do not change whom the next line is about.
    const isAside =
      label?.person === 'partner' ? topic !== 'expectations' : isOneOf(person, 'family', 'bureau');
    // Nor does a number among the relatives, whose jobs may follow it.
    const isAmongRelatives =
      topic === 'phone' && isRelative(this.#person) && this.#stated.has('occupation');
    if (!isAside && !(isAmongRelatives && person === 'self')) this.#person = person;
  }

  /** One line of expectations may stand among the candidate's own facts. */
  #isWish(topic: Topic): boolean {
    const isPastOwnFacts =
      this.section === 'partner' || this.#stated.has(topic) || this.#stated.has('education');
    return WISHED.has(topic) && isPastOwnFacts;
  }

  #isRelatives(topic: Topic, at: number): boolean {
    const [last, entry, next] = [-1, 0, 1].map((step) => this.#entries[at + step]);
    const [row] = entry?.rows ?? [];
    const isAmongRelatives =
      row === last?.rows.at(-1) || (!row?.afterGap && isRelative(next?.label?.person));
    const isParent = isOneOf(this.#person, 'father', 'mother', 'parents');
    const hasAddressBelow = (this.#lastAt.get('address') ?? 0) > at;
    switch (topic) {
      case 'name':
        return !this.#isNamed || this.#stated.has('name');
      // A relative's number stands among the relatives, and the family's own after them.
      case 'phone':
        if (isOneOf(this.#person, 'uncle', 'relative') && this.#isAskedAgain(topic, at))
          return true;
        return (
          isAmongRelatives &&
          (isRelative(next?.label?.person) || !/contact|संपर्क/i.test(entry?.caption ?? ''))
        );
      case 'residence':
        return !isParent && (isAmongRelatives || hasAddressBelow);
      case 'address':
        return !isParent && hasAddressBelow && (isAmongRelatives || next?.label?.topic === topic);
      case 'dateOfBirth':
      case 'height':
        return this.#stated.has(topic);
      default:
        return ANYONES.has(topic);
    }
  }

  /** Whether the same label stands further down, past other things. */
  #isAskedAgain(topic: Topic, at: number): boolean {
    const lastAt = this.#lastAt.get(topic) ?? 0;
    return lastAt > at + 1 && this.#entries[lastAt]?.caption === this.#entries[at]?.caption;
  }

  /** Where no heading parts them from the family, the only education in a biodata is the candidate's. */
  #isCandidatesAfterAll(topic: Topic, at: number): boolean {
    if (this.section === 'family' || this.#stated.has(topic) || this.#lastAt.get(topic) !== at)
      return false;
    const isEarly = this.#stated.size <= OPENING_TOPICS;
    const hasOwnFactsBelow =
      (this.#lastAt.get('height') ?? 0) > at || (this.#lastAt.get('dateOfBirth') ?? 0) > at;
    if (topic === 'education') return true;
    if (topic === 'occupation') return this.#entries[at - 1]?.label?.topic === 'occupation';
    return isOneOf(topic, 'age', 'marriageStatus', 'income') && (isEarly || hasOwnFactsBelow);
  }
}
