// Decides whom each entry is about, from its label and from what came before it.
import { isOneOf, isRelative } from './entry.ts';
import type { Entry, Person, Section, Statement, Topic } from './entry.ts';
import { isOfBureau } from './footer.ts';
import { proseStatements } from './prose/statements.ts';
import { isSentence } from './sentences.ts';
import { hasWords } from './text.ts';

/** A relative has these too, and under a relative's line they are that relative's. */
// prettier-ignore
const ANYONES = new Set<Topic>([
  'name', 'age', 'education', 'occupation', 'employer', 'workCity', 'workField', 'income', 'place',
  'marriageStatus', 'children', 'phone', 'residence', 'city', 'other',
]);
/** Under "Expectations", these describe the partner. */
// prettier-ignore
const WISHED = new Set<Topic>([
  'age', 'height', 'weight', 'skinColor', 'education', 'occupation', 'income', 'marriageStatus',
  'religion', 'caste', 'subCaste', 'motherTongue', 'diet', 'mangal', 'smoking', 'drinking', 'children',
  'place', 'city', 'state', 'country', 'residence', 'workCity', 'familyType', 'other', 'expectations',
]);
const OF_THE_HOUSEHOLD = new Set<Topic>(['address', 'phone', 'residence', 'gotra', 'nativePlace']);
/** What a bare "Place" means after each topic. */
const PLACE_AFTER: Partial<Record<Topic, Topic>> = {
  dateOfBirth: 'bornPlace',
  timeOfBirth: 'bornPlace',
  occupation: 'workCity',
  employer: 'workCity',
  income: 'workCity',
};
/** How far below a bureau's name its address and number may stand. */
const BUREAU_LINES = 3;

interface Context {
  section?: Section;
  person: Person;
  /** The candidate's topics so far. */
  stated: Set<Topic>;
  /** Whether the relative at hand has been named. */
  isNamed: boolean;
  bureauLines: number;
}

/** A relative's number stands among the relatives, and the family's own after them. */
function isRelativesPhone(entry: Entry, last: Entry | undefined, next: Entry | undefined) {
  if (entry.rows.some((row) => last?.rows.includes(row))) return true;
  return !entry.rows[0]?.afterGap && isRelative(next?.label?.person);
}

function personOf(context: Context, topic: Topic, entries: Entry[], at: number): Person {
  const { person, section, stated } = context;
  const entry = entries[at];
  if (context.bureauLines > 0 && isOneOf(topic, 'phone', 'address', 'other')) return 'bureau';
  if (person === 'partner') {
    // One line of expectations may stand among the candidate's own facts.
    const isOwn = section !== 'partner' && !stated.has(topic) && !stated.has('education');
    return WISHED.has(topic) && !isOwn ? 'partner' : 'self';
  }
  if (!isRelative(person) || !entry) return 'self';
  if (topic === 'phone')
    return isRelativesPhone(entry, entries[at - 1], entries[at + 1]) ? person : 'self';
  if (topic === 'name') return context.isNamed && !stated.has('name') ? 'self' : person;
  const isOnSameRow = entry.rows[0] === entries[at - 1]?.rows.at(-1);
  const isAmongRelatives = isOnSameRow || isRelative(entries[at + 1]?.label?.person);
  const isParent = isOneOf(person, 'father', 'mother', 'parents');
  if (isOneOf(topic, 'residence', 'city', 'address'))
    return isAmongRelatives && !isParent && topic !== 'address' ? person : 'self';
  if (isOneOf(topic, 'dateOfBirth', 'height') && stated.has(topic)) return person;
  return ANYONES.has(topic) ? person : 'self';
}

/** Where the parents come straight after the name, the only education in the biodata is not theirs. */
function isCandidatesAfterAll({ section, stated, person }: Context, topic: Topic, isLast: boolean) {
  if (section === 'family' || stated.has(topic) || !isLast) return false;
  if (topic === 'education') return true;
  return (
    isOneOf(topic, 'income', 'marriageStatus', 'age') ||
    (topic === 'occupation' && !isOneOf(person, 'father', 'mother'))
  );
}

export function statementsOf(entries: Entry[]): Statement[] {
  const context: Context = { person: 'self', stated: new Set(), isNamed: false, bureauLines: 0 };
  const lastAt = new Map(
    entries.flatMap(({ label }, at) =>
      label && !label.person ? [[label.topic, at] as const] : [],
    ),
  );
  const statements: Statement[] = [];
  for (const [at, entry] of entries.entries()) {
    const { label, opens, value } = entry;
    context.bureauLines--;
    if (opens)
      Object.assign(context, { section: opens, person: opens === 'partner' ? opens : 'self' });
    if (opens ?? entry.isOrnament) context.bureauLines = 0;
    if ((!label || label.topic === 'other') && isOfBureau(`${entry.caption} ${value}`)) {
      context.bureauLines = BUREAU_LINES + 1;
      continue;
    }
    if (!label) {
      const isBureaus = context.bureauLines > 0 && /\d{5}/.test(value) && !isSentence(value);
      const setting = { section: context.section, before: statements.at(-1)?.person };
      if (value && !isBureaus) statements.push(...proseStatements(entry, setting));
      continue;
    }

    let { topic } = label;
    if (topic === 'place') topic = PLACE_AFTER[statements.at(-1)?.topic ?? 'other'] ?? 'residence';
    if (label.person === 'partner' && topic === 'name') topic = 'expectations';
    // Under "Expectations", "Girl's height" is the partner's.
    const isOwn = label.person === 'family' && OF_THE_HOUSEHOLD.has(topic);
    const named = isOwn
      ? 'self'
      : label.gender && context.person === 'partner'
        ? undefined
        : label.person;
    let person =
      topic === 'expectations' ? 'partner' : (named ?? personOf(context, topic, entries, at));
    let { unsure } = entry;
    if (
      !named &&
      isRelative(person) &&
      isCandidatesAfterAll(context, topic, lastAt.get(topic) === at)
    ) {
      unsure ||= context.stated.size > 2 || isOneOf(topic, 'occupation', 'income');
      person = 'self';
    }
    statements.push({ ...entry, entry, topic, person, unsure });

    if (person !== 'bureau') context.bureauLines = 0;
    if (person === 'self') context.stated.add(topic);
    if (topic === 'expectations' && !hasWords(value)) context.section = 'partner';
    else if (context.section === 'partner' && person !== 'partner') context.section = undefined;
    if (topic === 'name') context.isNamed = hasWords(value);
    const isAside =
      isOneOf(person, 'family', 'bureau') || (named === 'partner' && topic !== 'expectations');
    // "Father's occupation" is followed by the candidate's facts as often as by the father's.
    if (!isAside)
      context.person =
        named &&
        isRelative(named) &&
        topic !== 'name' &&
        context.section !== 'family' &&
        context.stated.size < 3
          ? 'self'
          : person;
  }
  return statements;
}
