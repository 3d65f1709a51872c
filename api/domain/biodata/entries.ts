// Joins each label to the lines that its value runs over.
import { parseState } from '#shared/domain/states.ts';
import { inReadingOrder } from './columns.ts';
import { isOneOf, isRelative, type Entry } from './entry.ts';
import { isOfBureau } from './footer.ts';
import { labelOf } from './labels.ts';
import { pairsIn } from './pairs.ts';
import { CHILD_OF } from './prose/clauses.ts';
import { labelOfSign, LONGEST_ROW, type Row } from './rows.ts';
import { isSentence, sentencesIn } from './sentences.ts';
import { trimmed, wordsIn } from './text.ts';
import { degreesIn } from './values/education.ts';
import { MONEY } from './values/income.ts';
import { namesAnOccupation } from './values/work.ts';

const LONGEST_VALUE = 2 * LONGEST_ROW;
/** A shorter line of prose was ended by its writer, not by the margin. */
const SHORTEST_WRAPPED_LINE = 35;
/** A line this long may be several sentences, though none has a verb. */
const FEWEST_WORDS_IN_PARAGRAPH = 18;
const PHONE = /\d{5} ?\d{5}/;
const ENDS_WITH_PIN = /(?<!\d)\d{3} ?\d{3}\W{0,3}$/;

const isAddress = ({ label }: Entry) =>
  isOneOf(label?.topic, 'address', 'tempAddress', 'residence', 'nativePlace');

const isIndented = ({ rows }: Entry) => rows[0]?.text.startsWith('\t') === true;

/** A line break parts two items of a value, unless it is only where the column ended. */
function breakBetween(last: Entry, next: Entry): string {
  if (!last.value) return '';
  const line = last.value.slice(last.value.lastIndexOf('\n') + 1);
  const isOneItem = isOneOf(last.label?.topic, 'name', 'height') && !last.label?.person;
  const isWrapped = isIndented(next) && (isOneItem || line.length >= SHORTEST_WRAPPED_LINE);
  return !last.label || isWrapped ? ' ' : '\n';
}

/** Then the line has a label of its own, though an unknown one. */
function hasSameSeparator(last: Entry, next: Entry): boolean {
  const [above, own] = [last, next].map(
    ({ rows }) => /^\D{2,30}?(\t| [-–—] )/.exec(rows[0]?.text ?? '')?.[1],
  );
  return own !== undefined && own === above;
}

function continuesProse(last: Entry, next: Entry): boolean {
  const line = last.rows.at(-1)?.text ?? '';
  const isWrapped = line.length >= SHORTEST_WRAPPED_LINE && !/[|\t]/.test(line);
  if (!isWrapped || next.rows[0]?.afterGap || next.rows[0]?.text.includes(': ')) return false;
  const isCutShort = !/[.।!]$/.test(line) || /(?:Mrs?|Dr|श्री|सौ)\.$/.test(line);
  return isSentence(last.value)
    ? !next.label || isCutShort
    : /,/.test(line) && isSentence(next.value);
}

function continuesValue(last: Entry, next: Entry): boolean {
  const { topic, person } = last.label ?? {};
  const { value, label } = next;
  if (label) {
    const isPart = isOneOf(label.topic, 'taluka', 'district', 'state', 'pincode');
    const isUnmarked = !next.rows[0]?.text.includes(':') && !next.rows[0]?.text.includes('\t');
    // "Business" under "Occupation" is its value.
    const isValue = !last.value && !value && label.topic === 'occupation' && topic === label.topic;
    return isUnmarked && ((isAddress(last) && isPart) || isValue);
  }
  if (isOfBureau(value)) return !last.value && topic === 'employer';
  if (!last.value)
    return (
      !isSentence(value) || isRelative(person) || isOneOf(topic, 'expectations', 'aboutMe', 'phone')
    );
  if (next.rows[0]?.afterGap) return false;
  if (isIndented(next)) return true;
  if (topic !== 'education' && hasSameSeparator(last, next)) return false;
  if (isOneOf(topic, 'aboutMe', 'expectations')) return !PHONE.test(value);
  if (topic === 'phone') return PHONE.test(value);
  if (isSentence(value)) return false;
  if (isAddress(last))
    return (
      parseState(value).ok || !(PHONE.test(value) || ENDS_WITH_PIN.test(last.value.slice(-12)))
    );
  // The parents' address is the family's.
  if (isRelative(person))
    return !(isOneOf(person, 'father', 'mother') && ENDS_WITH_PIN.test(value));
  if (PHONE.test(value) || CHILD_OF.test(value)) return false;
  if (topic === 'education' && degreesIn(value).length === 0)
    return !namesAnOccupation(value) && !MONEY.test(value);
  // A narrow column breaks even a date or a name.
  const isCutShort = /[,(/-]$/.test(last.value) || /^[(\d]/.test(value);
  return (
    isOneOf(topic, 'education', 'occupation', 'employer', 'relatedSurnames', 'kuldaivat') ||
    (isCutShort && isOneOf(topic, 'dateOfBirth', 'timeOfBirth', 'bornPlace', 'caste', 'income')) ||
    last.value.endsWith(',')
  );
}

function withLabelOfSign(entry: Entry): Entry {
  const [row] = entry.rows;
  const caption = row && !entry.label && entry.value ? labelOfSign(row) : undefined;
  return caption ? { ...entry, label: labelOf(wordsIn(caption)) } : entry;
}

/** A sentence with no verb may be labels and values: "Rashi Tula, nakshatra Swati." */
function asPairs(sentence: Entry): Entry[] {
  const { value, rows } = sentence;
  const pairs = rows[0] && !isSentence(value) ? pairsIn({ ...rows[0], text: value }) : [];
  return pairs[0]?.label && pairs[0].value ? pairs.map((pair) => ({ ...pair, rows })) : [sentence];
}

/** Each sentence of a paragraph, with the rows that it touches. */
function bySentence(entry: Entry): Entry[] {
  const isProse =
    isSentence(entry.value) || wordsIn(entry.value).length >= FEWEST_WORDS_IN_PARAGRAPH;
  if (entry.label ?? !isProse) return [entry];
  let end = 0;
  const spans = entry.rows.map((row) => ({ row, from: end, to: (end += row.text.length + 1) }));
  let at = 0;
  return sentencesIn(entry.value).flatMap((value) => {
    const from = entry.value.indexOf(value, at);
    at = from + value.length;
    const rows = spans.filter((span) => span.to > from + 1 && span.from < at).map(({ row }) => row);
    return asPairs({ ...entry, value, rows: rows.length > 0 ? rows : entry.rows });
  });
}

/** Their readers take the others from the same value. */
const READ_TOGETHER = /^(?:dateOfBirth|timeOfBirth|weekday|religion|sect|caste|name|occupation)$/;

/** "Rashi / Nakshatra: Mesh / Bharani" is two entries. */
function byTopic(entry: Entry): Entry[] {
  const { label } = entry;
  if (!label?.also?.length || READ_TOGETHER.test(label.topic)) return [entry];
  const topics = [label.topic, ...label.also];
  const values = [/ ?[/|] ?/, /, | - | & | and /, / /]
    .map((between) => trimmed(entry.value).split(between))
    .find(({ length }) => length === topics.length);
  return (
    values?.map((value, at) => ({
      ...entry,
      value,
      label: { ...label, topic: topics[at] ?? 'other' },
    })) ?? [entry]
  );
}

export function entriesOf(rows: readonly Row[]): Entry[] {
  const entries: Entry[] = [];
  for (const next of inReadingOrder(rows).map(withLabelOfSign)) {
    const last = entries.at(-1);
    const [row] = next.rows;
    const isOpen = last && (last.label ?? last.value) && last.value.length < LONGEST_VALUE;
    const mayJoin = isOpen && row && !last.rows.includes(row) && !next.opens && !next.isOrnament;
    if (mayJoin && (last.label ? continuesValue(last, next) : continuesProse(last, next))) {
      const text = next.label ? `${next.caption} ${next.value}` : next.value.replace(/^[:\s]+/, '');
      last.value += breakBetween(last, next) + text;
      last.rows = [...last.rows, ...next.rows];
    } else if (next.label || next.caption || /[\p{L}\d]/u.test(next.value))
      entries.push({ ...next });
  }
  return entries.flatMap(bySentence).flatMap(byTopic);
}
