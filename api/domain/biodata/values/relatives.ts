import { withFigures } from '#shared/domain/input/number-words.ts';
import { choiceIn } from '../../answers/choices.ts';
import { bareName } from '../../answers/names.ts';
import type { Statement } from '../entry.ts';
import type { Findings } from '../findings.ts';
import { anyOf, asWritten, either, partsOf, trimmed, whole, wordsIn } from '../text.ts';
import { saysNothing } from './choices.ts';
import { degreesIn } from './education.ts';
import { withoutPhones } from './phones.ts';
import { knownPlace } from './places.ts';
import { namesAnOccupation, occupationsIn } from './work.ts';

const DEAD = anyOf(
  'late, lt, कै, स्व, स्वर्गीय, कैलासवासी, कालकथित, दिवंगत, मरहूम, मरहूमा, marhoom, marhum, पै',
  'gi',
);
const RESPECT =
  /^(?:आयु|आयुष्मान|आयुष्मती|जनाब|मोहतरमा|हाजी|सरदार|सरदारनी|गं\.? ?भा|janab|haji|sardar|sardarni|sdn|sh(?=\.)|ठा(?=\.))[ .]+| (?:जी|ji)(?= |$)/gi;
const NO_NAME =
  anyOf(`expired, deceased, passed away, no more, married, unmarried, single, elder, younger, lives?,
  settled, studying, मयत, हयात, \\S*विवाह[िी]त, मोठ[ाीे], लहान, बड़[ाीे], छोट[ाीे], शिक्षण, शिकत, अध्ययनरत, रा, मु, नाही,
  नहीं, एक, दोन, दो, तीन, one, two, three, home, house, brothers?, sisters?, भाऊ, भाई, बह[िी]णी?, बहन(?:ें)?, vivahit, avivahit, ek, don`);
const TITLE = /^(?:mrs?|ms|dr|smt|shri|sau|adv|prof|श्री|श्रीमती|सौ|कु|चि|डॉ|कै|स्व|late)[ .]/i;

/** A name with no title, degree or word for the dead. */
const plainName = (text: string) =>
  bareName(trimmed(trimmed(text.replace(DEAD, '')).replace(RESPECT, ''))).name;

const NEVER_A_NAME = /^(?:गृहिणी|गृहणी|शेतकरी|शेती|सेवानिवृत्त|निवृत्त|housewife|homemaker|retired)$/i;

/** Pujari is a surname as well. */
const beginsWork = (word: string) => occupationsIn(word).some((term) => term !== 'Priest');

/** "Mr Suhas Phadnis, retired bank manager", in which either half may be missing. */
function personIn(value: string): { name?: string; rest: string[] } {
  const [first = '', ...rest] = partsOf(withoutPhones(value)).filter(plainName);
  const words = plainName(first).split(' ');
  const hasTitle = TITLE.test(first);
  const isWork =
    !hasTitle &&
    beginsWork(first) &&
    (words.length <= 2 || beginsWork(words[0] ?? '') || words.some((word) => /^[a-z]/.test(word)));
  if (
    !first ||
    /\d/.test(first) ||
    saysNothing(first) ||
    isWork ||
    (!hasTitle && NO_NAME.test(first))
  )
    return { rest: first ? [first, ...rest] : [] };
  const workAt = words.findIndex((word, at) =>
    at > 1 ? beginsWork(word) : at === 1 && NEVER_A_NAME.test(word),
  );
  if (workAt < 0) return { name: words.join(' '), rest };
  return { name: words.slice(0, workAt).join(' '), rest: [words.slice(workAt).join(' '), ...rest] };
}

const NO_WORK = anyOf('expired, deceased, passed away, no more, मयत, हयात, ^रा, ^मु, age, वय');

export function readParentsWork(
  parent: 'father' | 'mother',
  text: string,
  from: Statement,
  found: Findings,
  unsure = false,
): void {
  const work = asWritten(withoutPhones(text));
  if (!saysNothing(work))
    found.add(`${parent}Occupation`, choiceIn('occupation', work) ?? work, from, {
      read: work,
      unsure,
    });
}

export function readParent(parent: 'father' | 'mother', from: Statement, found: Findings): void {
  const { name, rest } = personIn(from.value.replace(/(?:माहेर|मायका|n[ée]e )[^,)]*/, ''));
  if (name) found.give(`${parent}Name`, name, from, { unsure: wordsIn(name).length > 4 });
  const work = rest.filter((part) => !NO_WORK.test(part) && degreesIn(part).join(' ') !== part);
  if (work.every(knownPlace)) return;
  const text = work.join(', ');
  readParentsWork(
    parent,
    text,
    { ...from, inPassing: true },
    found,
    !namesAnOccupation(text) && wordsIn(text).length < 2,
  );
}

/** "Shri Ramesh Rao and Smt. Asha Rao": the father is named first. */
export function readParents(from: Statement, found: Findings): void {
  const both = from.value
    .split(anyOf('and, व, आणि, एवं, और, तथा'))
    .flatMap((part) => part.split(/[&\n]/));
  for (const [at, value] of both.slice(0, 2).entries()) {
    const gender = bareName(trimmed(value.replace(DEAD, ''))).titled?.gender;
    const parent = (gender ? gender === 'Female' : at === 1) ? 'mother' : 'father';
    if (personIn(value).name)
      readParent(parent, { ...from, value, unsure: !gender && both.length !== 2 }, found);
  }
}

const SIBLINGS = {
  brother: { count: 'numOfBrothers', words: 'brothers?, भाऊ, बंधू, भाई, bhau, bhai' },
  sister: {
    count: 'numOfSisters',
    words: 'sisters?, बह[िी]णी?, भगिनी, बहि?न(?:ें)?, bahini?, beh[ae]n',
  },
} as const;
type Sibling = keyof typeof SIBLINGS;

const NUMBERS = ['no', 'one|an?|ek', 'two|don|do', 'three|teen', 'four', 'five'];
const figureOf = (word: string) => {
  const count = NUMBERS.findIndex((names) => new RegExp(`^(?:${names})$`, 'i').test(word));
  return count < 0 ? withFigures(word).replace(/^0(?=\d)/, '') : `${count}`;
};
const COUNT = `0?\\d|${NUMBERS.join('|')}|एक|दोन|दो|तीन|चार|पाच`;
const LEADING_COUNT = new RegExp(`^${whole(`(?!an? |no)(?:${COUNT})`)}(?![).\\d])`, 'i');
const ADJECTIVE = either(
  'elder, older, younger, married, unmarried, मोठ[ाीे], लहान, धाकट[ाीे], \\S*विवाहित, बड़[ाीे], छोट[ाीे]',
);
const countedIn = (words: string) =>
  new RegExp(
    `${whole(`(${COUNT})`)} ?(?:(?:${ADJECTIVE}) ){0,2}${whole(either(words))}|${whole(either(words))}[ :-]*(\\d|नाही|नहीं)(?!\\d)`,
    'gi',
  );
const COUNTED = {
  brother: countedIn(SIBLINGS.brother.words),
  sister: countedIn(SIBLINGS.sister.words),
};

/** The field takes a count or a description, so the family's words are kept. */
export function readSibling(sibling: Sibling, from: Statement, found: Findings): void {
  const { count } = SIBLINGS[sibling];
  const text = asWritten(withoutPhones(from.value).replace(/^[\s:]*\(?1[).] ?(?=\D)/, ''));
  if (saysNothing(text) || /^(?:नाहीत|कोई नहीं|nahi|no (?:brother|sister)s?)$/i.test(text)) {
    if (/^(?:no|nil|none|नाही|नहीं|कोई|nahi)/i.test(text))
      found.give(count, '0', from, { read: text });
    return;
  }
  const [figure] = LEADING_COUNT.exec(text) ?? [];
  const { name } = personIn(text.replace(LEADING_COUNT, ''));
  if (
    name &&
    !knownPlace(name) &&
    wordsIn(name).length <= 4 &&
    !/^[a-z]/.test(name) &&
    !found.text(`${sibling}Name`)
  )
    found.give(`${sibling}Name`, name, from, {
      unsure: figure !== undefined && !name.includes(' '),
    });
  const isNameAlone = name !== undefined && partsOf(text).length === 1 && !figure;
  if (isNameAlone) found.use(from);
  else
    found.add(count, figure ? figureOf(figure) + text.slice(figure.length) : text, from, {
      read: text,
    });
}

/** "One brother and two sisters" */
export function readSiblings(from: Statement, found: Findings): void {
  for (const sibling of ['brother', 'sister'] as const) {
    const counts = [...from.value.matchAll(COUNTED[sibling])].map(([, before, after = '']) =>
      Number(figureOf(before ?? after.replace(/^\D+/, '0'))),
    );
    const isNone = /^(?:no|none|nil|नाही|नहीं)$|only child|no siblings|एकुलत|इकलौत/i.test(
      trimmed(from.value),
    );
    if (counts.length > 0 || isNone)
      found.give(SIBLINGS[sibling].count, `${counts.reduce((sum, each) => sum + each, 0)}`, from, {
        read: from.value,
      });
  }
}

export function readUncle(from: Statement, found: Findings): void {
  const text = asWritten(withoutPhones(from.value));
  if (!saysNothing(text)) found.add('maternalUncle', text, from);
}
