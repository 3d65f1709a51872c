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
import { CHILD_OF } from './prose/clauses.ts';
import { proseStatements } from './prose/statements.ts';
import { isSentence, sentencesIn } from './sentences.ts';
import { partsOf } from './text.ts';
import { isPhonesAlone } from './values/phones.ts';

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
  return isPhonesAlone(value) ? 'phone' : 'name';
}

function personNamed({ topic, person, gender }: Label, context: Context): Person | undefined {
  if (topic === 'expectations') return 'partner';
  if (person === 'family' && OF_THE_HOUSEHOLD.has(topic)) return 'self';
  // Under "Expectations", "Girl's height" is the partner's.
  return gender && context.isAboutPartner ? undefined : person;
}

/** "About me" may tell of a job, and "Height: 5 ft, fair, vegetarian" goes on past its label. */
function textsBesides({ topic, value }: Statement): string[] {
  if (topic === 'aboutMe') return sentencesIn(value.replaceAll('\n', ' '));
  if (topic === 'name') return CHILD_OF.test(value) ? [value.slice(value.search(CHILD_OF))] : [];
  return isOneOf(topic, 'height', 'age', 'weight') ? partsOf(value).slice(1) : [];
}

function saidBesides(statement: Statement): Statement[] {
  const { person, topic } = statement;
  const isWanted = (each: Statement) =>
    topic === 'name'
      ? each.person === 'parents'
      : each.person === 'self' && !isOneOf(each.topic, topic, 'name', 'other');
  return (person === 'self' ? textsBesides(statement) : [])
    .flatMap((text) => proseStatements({ ...statement.entry, label: undefined, value: text }, {}))
    .filter(isWanted)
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

    const isUnknown = !label || label.topic === 'other' || label.isGuess;
    if (isUnknown && isOfBureau(`${caption} ${value}`)) {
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
