// Turns words with no label into the statements that labels would have made.
import {
  isOneOf,
  type Entry,
  type Person,
  type Section,
  type Statement,
  type Topic,
} from '../entry.ts';
import { isSentence } from '../sentences.ts';
import { anyOf, trimmed, wordsIn } from '../text.ts';
import { hasPhone } from '../values/phones.ts';
import { namesAnOccupation } from '../values/work.ts';
import { clausesIn, type Clause } from './clauses.ts';
import { fragmentFacts } from './fragments.ts';
import { AT_WORK, nameAtStart } from './names.ts';
import { ownFactsIn, type Fact } from './own-facts.ts';

/** A line this long may tell of the candidate though it has no verb: "Born on 5 June 1995 at Wai". */
const FEWEST_WORDS_TOLD = 5;

const AFTER_NAME = new RegExp(`^(?:हे|या|जी|,|${AT_WORK})`);
const IDLE = anyOf(
  `^(?:he|she|ते|त्या|वे|हे|या|जी|का|की|के), who, जो, is, was, are, (?:works|worked|working) as, an?, आहेत?, असून, होते, हैं?, थे, एक,
  करतात, करते, a+het?, hain?, (?:and|while|व|आणि|और|तथा|एवं|aa?ni|aur)(?: (?:his|her|my|माझी|मेरी|उनकी))? ?$`,
  'gi',
);

/** "Mr Rao is a teacher and his" says a name and a job. */
function parentFacts({ opening, text }: Clause): Fact[] {
  const { name, hasTitle, rest } = nameAtStart(
    trimmed(text.replace(/^ \(([^()]+)\)/, ' $1')).replace(/^(?:is|was) (?=[A-Z])/, ''),
  );
  const [work = ''] = rest.split(/ and (?:he|she|we|they) /);
  const tidy = (words: string) => trimmed(trimmed(words).replace(IDLE, ' '));
  const isName =
    hasTitle ||
    /name|नाव|नाम/i.test(opening) ||
    /^[A-Z]/.test(name) ||
    (name.includes(' ') && AFTER_NAME.test(rest));
  if (isName || namesAnOccupation(name)) return [['name', `${name}, ${tidy(work)}`]];
  return [['occupation', namesAnOccupation(tidy(text)) ? tidy(text) : undefined]];
}

function factsOf(clause: Clause): Fact[] {
  const { person, opening, text } = clause;
  switch (person) {
    case 'self':
      // The whole clause is there for the signs of gender in it.
      return [...ownFactsIn(opening + text), ['other', trimmed(opening + text)]];
    case 'father':
    case 'mother':
      return parentFacts(clause);
    case 'parents':
      return [
        [
          'name',
          /parents/i.test(opening)
            ? text.replace(/ (?:an?|are) /g, ' ')
            : text.split(/,| (?:is|was|who) /)[0],
        ],
        ['other', opening],
      ];
    case 'siblings':
      return [['name', opening + text]];
    case 'uncle':
      return [['name', nameAtStart(trimmed(text).replace(/^is /, '')).name]];
    case 'partner':
      return [['expectations', opening + text]];
    default:
      return [];
  }
}

function factsWithoutVerb(text: string): Fact[] {
  const listed = fragmentFacts(text);
  if (wordsIn(text).length < FEWEST_WORDS_TOLD || text.includes('|')) return listed;
  const told = ownFactsIn(text).filter(([, value]) => value);
  const isOfBirth = told.some(([topic]) => topic === 'dateOfBirth');
  const kept = listed.filter(
    ([topic, value]) => value && !(isOfBirth && isOneOf(topic, 'dateOfBirth', 'residence')),
  );
  return [...kept, ...told.filter(([topic]) => kept.every(([other]) => other !== topic))];
}

interface Setting {
  section?: Section;
  /** Whom the words before were about. */
  before?: Person;
}

export function proseStatements(entry: Entry, { section, before }: Setting): Statement[] {
  const { value: text } = entry;
  const stating = (person: Person, topic: Topic, value: string, unsure = false): Statement => ({
    ...entry,
    entry,
    person,
    topic,
    value,
    unsure,
    inPassing: true,
  });
  const given = (person: Person, facts: Fact[], isGuess?: (topic: Topic) => boolean) =>
    facts.flatMap(([topic, value]) =>
      value ? stating(person, topic, value, isGuess?.(topic)) : [],
    );

  const phones = hasPhone(text) ? [stating('self', 'phone', text)] : [];
  if (section === 'partner' && phones.length === 0)
    return [stating('partner', 'expectations', text)];
  const clauses = clausesIn(text, before);
  if (!isSentence(text) && clauses.length === 1) {
    // Among the family, a line with no label is some relative's, unless it is the address.
    const facts = factsWithoutVerb(text).filter(
      ([topic]) => section !== 'family' || topic === 'address',
    );
    return [
      ...phones,
      ...given('self', facts, (topic) => topic === 'name' || topic === 'residence'),
    ];
  }
  const said = clauses.flatMap((clause) => {
    const facts =
      clause.person === 'self' && !isSentence(text)
        ? [...fragmentFacts(clause.text), ...factsOf(clause)]
        : factsOf(clause);
    return given(clause.person, facts);
  });
  return [...phones, ...said];
}
