import type { Gender } from '#shared/domain/choices.ts';
import { memoize } from '#shared/domain/memoize.ts';
import { commaList } from '#shared/domain/reading/words.ts';
import english from '#shared/i18n/en/fields.json' with { type: 'json' };
import hindi from '#shared/i18n/hi/fields.json' with { type: 'json' };
import marathi from '#shared/i18n/mr/fields.json' with { type: 'json' };
import { FIELD, isField, FIELDS, type DetailField } from '#shared/profile/fields.ts';
import { headingKeys, headingWords } from '../answers/heading-words.ts';
import type { Label, Person, Topic } from './entry.ts';
import {
  CANDIDATE_NAMES,
  NEED_A_SEPARATOR,
  PERSON_NAMES,
  QUALIFIERS,
  TOPIC_NAMES,
} from './label-names.ts';
import { isOneSlipFrom, outlineOf, wordsIn } from './text.ts';

/** The same for a word's spellings, and empty for a word such as "of". */
export const keyOfWord = memoize((word) =>
  /^(?:s|k[aie])$/.test(word)
    ? ''
    : headingWords(word)
        .join('')
        .replaceAll('ी', 'ि')
        .replaceAll('ू', 'ु')
        .replaceAll('ई', 'इ')
        .replaceAll('ळ', 'ल')
        .replaceAll('ं', ''),
);

/** "No." adds nothing either, in "Mobile No." or "No. of brothers". */
const keysOf = (words: readonly string[]) =>
  words.map(keyOfWord).filter((key) => key && !/^(?:no|सख्या|च[ािे])$/.test(key));

const keysIn = (list: string) => commaList(list).map((name) => keysOf(wordsIn(name)).join(''));

const OF_RELATIVES =
  /^(?:numOf)?(father|mother|brother|sister)(?:s|Name|(Occupation)|(Mobile)Number)$/i;

function labelOfField(name: DetailField): Label {
  const [, person, occupation, mobile] = OF_RELATIVES.exec(name) ?? [];
  const topic = occupation ? 'occupation' : mobile ? 'phone' : 'name';
  if (person) return { topic, person: person.toLowerCase() as Person };
  if (name === 'maternalUncle') return { topic: 'name', person: 'uncle' };
  const { group, wants = 'other' } = FIELD[name];
  return group === 'partnerpreferences'
    ? { topic: wants as Topic, person: 'partner' }
    : { topic: name };
}

/** Sobat's own labels in every language and use, then each field's other headings. */
function namesOfFields(): [string, Label][] {
  const own = [english, hindi, marathi].flatMap((labels) =>
    Object.entries(labels).flatMap(([key, text]): [string, Label][] => {
      const [name = '', use] = key.split('_');
      return isField(name) && use !== 'hint' ? [[text, labelOfField(name)]] : [];
    }),
  );
  const others = FIELDS.flatMap(({ name, headings }) =>
    (headings?.split(', ') ?? []).map((text): [string, Label] => [text, labelOfField(name)]),
  );
  return [...own, ...others];
}

function buildIndex() {
  const named = Object.entries(TOPIC_NAMES).flatMap(([topic, names]) =>
    commaList(names).map((name): [string, Label] => [name, { topic: topic as Topic }]),
  );
  const labels = new Map(
    [...namesOfFields(), ...named].flatMap(([name, label]) =>
      headingKeys(keysOf(wordsIn(name))).map((key) => [key, label] as const),
    ),
  );
  labels.delete('');
  const persons = new Map<string, Omit<Label, 'topic'>>([
    ...Object.entries(PERSON_NAMES).flatMap(([person, names]) =>
      keysIn(names).map((key) => [key, { person: person as Person }] as const),
    ),
    ...Object.entries(CANDIDATE_NAMES).flatMap(([gender, names]) =>
      keysIn(names).map((key) => [key, { person: 'self', gender: gender as Gender }] as const),
    ),
  ]);
  return {
    labels,
    persons,
    qualifiers: new Set(keysIn(QUALIFIERS)),
    needSeparator: new Set(keysIn(NEED_A_SEPARATOR)),
  };
}

let built: ReturnType<typeof buildIndex> | undefined;
const index = () => (built ??= buildIndex());

const DETAILS = /^(?:details?|background|माहिति|विवरण|तपशिल)$/;

function plainLabel(keys: string[]): Label | undefined {
  const [joined = '', sorted = ''] = headingKeys(keys);
  return index().labels.get(joined) ?? index().labels.get(sorted);
}

/** "Father's occupation" and "Name of the bride" are a person and a topic, in either order. */
function labelOfKeys(keys: string[]): Label | undefined {
  const { persons, qualifiers } = index();
  const alone = persons.get(keys.join(''));
  if (alone) return { ...alone, topic: alone.person === 'family' ? 'other' : 'name' };
  const plain = plainLabel(keys);
  if (plain || keys.length === 0) return plain;
  for (let cut = keys.length - 1; cut > 0; cut--) {
    const [start, end] = [keys.slice(0, cut), keys.slice(cut)];
    const leading = persons.get(start.join(''));
    const rest = leading && labelOfKeys(end);
    // A father's brother is neither the father nor a brother.
    if (rest?.person && rest.person !== 'partner' && leading?.person !== 'self')
      return { topic: rest.topic, person: 'relative' };
    if (rest) return { ...leading, ...rest };
    const trailing = persons.get(end.join(''));
    const before = trailing && !trailing.gender ? plainLabel(start) : undefined;
    if (before) return { ...before, ...trailing };
    if (trailing && plainLabel(start)?.topic === 'name') return { topic: 'name', ...trailing };
  }
  if (DETAILS.test(keys.at(-1) ?? '')) {
    const subject = keys.slice(0, -1);
    // नोकरीचा तपशील is the details of नोकरी.
    return labelOfKeys(subject) ?? plainLabel(subject.map((key) => key.replace(/च[ािे]$/, '')));
  }
  return qualifiers.has(keys[0] ?? '') ? labelOfKeys(keys.slice(1)) : undefined;
}

export const labelOf = (words: readonly string[]) => labelOfKeys(keysOf(words));

export const needsSeparator = (words: readonly string[]) =>
  index().needSeparator.has(keysOf(words).join(''));

const MOST_WORDS_TO_GUESS = 3;
const TELLING_TOPICS = /^(?:address|phone|education|occupation|income|height|caste|expectations)$/;

/** For an unknown label such as "Present residential address", what its last or first word means. */
export function guessedLabel(words: readonly string[]): Label | undefined {
  const labels = keysOf(words).map((key) => labelOfKeys([key]));
  if (
    labels.length > MOST_WORDS_TO_GUESS ||
    labels.some((label) => label?.person ?? label?.topic === 'other')
  )
    return undefined;
  const label = [labels.at(-1), labels[0]].find((each) => TELLING_TOPICS.test(each?.topic ?? ''));
  return label && { ...label, isGuess: true };
}

/** Shorter outlines are one slip away from too many others. */
const SHORTEST_TO_MEND = 5;

let outlines: [outline: string, key: string][] | undefined;

/** The known key that a misread one looks like, unless it looks like two that differ. */
function mendedKey(key: string): string | undefined {
  const { labels, persons } = index();
  outlines ??= [...labels.keys(), ...persons.keys()].map((each) => [outlineOf(each), each]);
  const outline = outlineOf(key);
  const same = outlines.filter(([each]) => each === outline && outline.length > 1);
  const near = (each: string, known: string) =>
    (outline.length >= SHORTEST_TO_MEND && isOneSlipFrom(each, outline)) ||
    (key.length >= SHORTEST_TO_MEND - 1 && isOneSlipFrom(known, key));
  const alike = same.length > 0 ? same : outlines.filter(([each, known]) => near(each, known));
  const closest = alike.filter(([, known]) => isOneSlipFrom(known, key));
  const keys = (closest.length > 0 ? closest : alike).map(([, known]) => known);
  const meanings = keys.map((each) => labelOfKeys([each]));
  return new Set(meanings.map((each) => `${each?.topic} ${each?.person}`)).size === 1
    ? keys[0]
    : undefined;
}

/** The label that was probably meant by one with a slip in it. */
export function mendedLabel(words: readonly string[], hasSeparator = true): Label | undefined {
  const keys = keysOf(words);
  const asOne = mendedKey(keys.join(''));
  if (asOne && (hasSeparator || !index().needSeparator.has(asOne))) return labelOfKeys([asOne]);
  if (keys.length < 2 || !hasSeparator) return undefined;
  return labelOfKeys(keys.map((key) => (labelOfKeys([key]) ? key : (mendedKey(key) ?? key))));
}
