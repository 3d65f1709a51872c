// Decides whom each entry is about, from its label and from what came before it.
import { choiceIn } from '../answers/choices.ts';
import { Context } from './context.ts';
import {
  isOneOf,
  type Entry,
  type Label,
  type Person,
  type Statement,
  type Topic,
} from './entry.ts';
import { isOfBureau } from './footer.ts';
import { proseStatements } from './prose/statements.ts';
import { isSentence, sentencesIn } from './sentences.ts';
import { hasWords, partsOf } from './text.ts';
import { hasPhone, withoutPhones } from './values/phones.ts';

const OF_THE_HOUSEHOLD = new Set<Topic>(['address', 'phone', 'residence', 'gotra', 'nativePlace']);
/** What a bare "Place" means after each topic. */
const PLACE_AFTER: Partial<Record<Topic, Topic>> = {
  dateOfBirth: 'bornPlace',
  timeOfBirth: 'bornPlace',
  weekday: 'bornPlace',
  occupation: 'workCity',
  employer: 'workCity',
  income: 'workCity',
};

function topicOf({ topic, person }: Label, value: string, before: Statement | undefined): Topic {
  // स्थळ is a place, and also a proposal.
  if (topic === 'place' && choiceIn('gender', value)) return 'gender';
  if (topic === 'place') return PLACE_AFTER[before?.topic ?? 'other'] ?? 'residence';
  if (topic === 'city') return 'residence';
  if (topic !== 'name') return topic;
  if (person === 'partner') return 'expectations';
  // "Father: 90000 00001"
  return hasPhone(value) && !hasWords(withoutPhones(value)) ? 'phone' : 'name';
}

function personNamed({ topic, person, gender }: Label, context: Context): Person | undefined {
  if (topic === 'expectations') return 'partner';
  if (person === 'family' && OF_THE_HOUSEHOLD.has(topic)) return 'self';
  // Under "Expectations", "Girl's height" is the partner's.
  return gender && context.isAboutPartner ? undefined : person;
}

/** "About me" may tell of a job, and "Height: 5 ft, fair, vegetarian" goes on past its label. */
function saidBesides(statement: Statement): Statement[] {
  const { person, topic, value } = statement;
  const [, ...rest] = isOneOf(topic, 'height', 'age', 'weight') ? partsOf(value) : [];
  const texts = topic === 'aboutMe' ? sentencesIn(value.replaceAll('\n', ' ')) : rest;
  return (person === 'self' ? texts : [])
    .flatMap((text) => proseStatements({ ...statement.entry, label: undefined, value: text }, {}))
    .filter((each) => each.person === 'self' && !isOneOf(each.topic, topic, 'name', 'other'))
    .map((each) => ({ ...each, entry: statement.entry }));
}

export function statementsOf(entries: readonly Entry[]): Statement[] {
  const context = new Context(entries);
  const statements: Statement[] = [];
  for (const [at, entry] of entries.entries()) {
    const { label, caption, value } = entry;
    const before = statements.at(-1);
    if (entry.opens) context.open(entry.opens);
    if (entry.isOrnament) context.leaveBureau();

    if ((label?.topic ?? 'other') === 'other' && isOfBureau(`${caption} ${value}`)) {
      context.meetBureau(at);
    } else if (label) {
      const topic = topicOf(label, value, before);
      const named = personNamed(label, context);
      const { person, unsure } = named
        ? { person: named, unsure: false }
        : context.ownerOf(topic, at);
      const statement = { ...entry, entry, topic, person, unsure: entry.unsure || unsure };
      context.note(statement);
      statements.push(...saidBesides(statement), statement);
    } else if (value && !(context.isUnderBureau(at) && /\d{5}/.test(value) && !isSentence(value))) {
      statements.push(
        ...proseStatements(entry, { section: context.section, before: before?.person }),
      );
    }
  }
  return statements;
}
