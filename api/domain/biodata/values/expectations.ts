// Expectations become preferences, as far as a profile has a field for them.
import { plainText } from '#shared/domain/input/clean.ts';
import { accept, refuse } from '#shared/domain/input/parsed.ts';
import { meansAny } from '#shared/domain/preferences/any.ts';
import {
  isRangePreference,
  readRange,
  writeRange,
  type RangePreference,
} from '#shared/domain/preferences/ranges.ts';
import { termsIn } from '#shared/domain/reading/reader.ts';
import { FIELDS, subjectOf, type DetailField } from '#shared/profile/fields.ts';
import { choiceIn } from '../../answers/choices.ts';
import type { Statement, Topic } from '../entry.ts';
import type { Findings } from '../findings.ts';
import { anyOf, asWritten, partsOf, wordsIn } from '../text.ts';
import { choiceShownBy } from './choices.ts';
import { degreesIn } from './education.ts';
import { MONEY } from './income.ts';
import { knownPlace } from './places.ts';
import { longestRun } from './runs.ts';

const PREFERENCE_FOR = new Map<string, DetailField>([
  ...FIELDS.flatMap(({ name, wants }) => (wants ? [[wants, name] as const] : [])),
  ['weight', 'PPWeight'],
  ...(['place', 'residence', 'workCity'] as const).map(
    (topic) => [topic, 'PPResidingCity'] as const,
  ),
]);

const REFUSAL = anyOf(
  'not?, non(?![ -](?:veg|mang|smok|drink)), except, नको, नसाव[ाी], नहीं, नाही, सोडून',
);
const OF_AGE = anyOf('aged?, years?, yrs, वय\\S*, वर्षे?, उम्र, आयु, साल');
const OF_HEIGHT = /height|tall|उंची|कद|लंबाई|ऊंचाई|\d ?(?:['’′]|ft|feet|फ[ूुी]ट|cm)/i;
const GAP_IN_AGE = /differ|gap|younger|older|अंतर|फरक|लहान|मोठ|छोट|बड़/i;
const BORN = /(?:born|जन्म)\D{0,12}((?:19|20)\d\d)(?:\D{1,5}((?:19|20)\d\d))?/i;
const JOINING = anyOf('or, and, from, in, near, किंवा, व, आणि, या, और, अथवा, येथील, मधील, में', 'gi');

function giveRange(
  field: RangePreference,
  text: string,
  from: Statement,
  found: Findings,
): boolean {
  const run = longestRun(text, (each) => {
    const range = /\d/.test(each) ? readRange(field, each) : undefined;
    return range ? accept(writeRange(field, range)) : refuse('rangeInvalid');
  });
  return (
    run !== undefined &&
    found.give(field, run.value, from, { read: run.read, unsure: /\d/.test(run.rest) })
  );
}

/** "Born after 1995" is an age only for this year, so it is unsure. */
function giveAgeByBirth(text: string, from: Statement, found: Findings, today: string): void {
  const [, first, second] = BORN.exec(text) ?? [];
  const ageOf = (year = '') => Number(today.slice(0, 4)) - Number(year);
  const isLatest = /before|पूर्वी|आधी|पहले/i.test(text);
  const range = second
    ? { min: ageOf(second) - 1, max: ageOf(first) }
    : isLatest
      ? { min: ageOf(first) }
      : { max: ageOf(first) - 1 };
  found.give('PPAge', writeRange('PPAge', range), from, { unsure: true });
}

function readWish(text: string, from: Statement, found: Findings, today: string): void {
  const add = (field: DetailField, values: (string | undefined)[]) =>
    values.forEach((value) => value && found.add(field, value, from, { read: text }));
  if (BORN.test(text)) return giveAgeByBirth(text, from, found, today);
  if (MONEY.test(text)) giveRange('PPAnnualIncome', text, from, found);
  else if (OF_HEIGHT.test(text)) giveRange('PPHeight', text, from, found);
  else if (OF_AGE.test(text) && !GAP_IN_AGE.test(text)) giveRange('PPAge', text, from, found);
  if (/caste no bar|जातीची अट नाही|जाति बंधन नहीं/i.test(text)) add('PPCaste', ['Any']);
  if (REFUSAL.test(text)) return;

  const orAbove = /or (?:above|higher|more)|at least|minimum|किमान|कम से कम/i.test(text)
    ? ' or above'
    : '';
  add(
    'PPEducation',
    degreesIn(text)
      .flatMap((degree) => termsIn('education', degree))
      .map((term) => term + orAbove),
  );
  const pieces = text.split(new RegExp(`/|${JOINING.source}`, 'i'));
  const jobs = pieces.flatMap((piece) =>
    termsIn('occupation', piece.replace(/\b(?:MBBS|CA|it)\b/g, '')),
  );
  add('PPOccupation', jobs);
  add(
    'PPResidingCity',
    wordsIn(text).map((word) =>
      word.length > 3 && !/^[a-z]/.test(word)
        ? knownPlace(word.replace(/^पुण्या.*/, 'पुणे'))
        : undefined,
    ),
  );
  add('PPDiet', [choiceShownBy('diet', text)]);
  add('PPMarriageStatus', [choiceShownBy('marriageStatus', text)]);
  if (/mangl|मांगलिक|मंगळ/i.test(text)) add('PPMangal', [/non|नस|गैर|बिन/i.test(text) ? 'no' : 'yes']);
  if (/non[ -]?smok|निर्व्यसनी/i.test(text)) add('PPSmoking', ['no']);
  if (/non[ -]?drink|teetotal|निर्व्यसनी/i.test(text)) add('PPDrinking', ['no']);
  add(
    'PPReligion',
    wordsIn(text).map((word) => choiceIn('religion', word)),
  );
  add(
    'PPCaste',
    wordsIn(text).map((word) => (/^[a-z]/.test(word) ? undefined : choiceIn('caste', word))),
  );
}

/** A label of its own, such as "Height" under "Expectations". */
function readPreference(topic: Topic, from: Statement, found: Findings): void {
  const field = FIELDS.find(({ name }) => name === PREFERENCE_FOR.get(topic));
  const text = asWritten(from.value);
  if (!field) return;
  if (isRangePreference(field.name) && giveRange(field.name, text, from, found)) return;
  if (field.kind !== 'someOf' || meansAny(plainText(text)))
    return void found.give(field.name, text, from);
  const subject = subjectOf(field).name;
  const choices = partsOf(text.replace(JOINING, ',').replaceAll('/', ',')).flatMap(
    (part) => choiceIn(subject, part) ?? choiceShownBy(subject, part) ?? [],
  );
  found.give(field.name, choices.join(', '), from, { read: text });
}

export function readExpectations(from: Statement, found: Findings, today: string): void {
  // "Height 5'3" or more, MBA" begins like a label, and goes on to other wishes.
  const isList = /^(?:age|height|income)$/.test(from.topic) && partsOf(from.value).length > 1;
  if (from.topic !== 'expectations' && !isList) return readPreference(from.topic, from, found);
  const text = isList ? `${from.caption} ${from.value}` : from.value;
  for (const part of partsOf(text.replace(/(?<=[a-z]{4})\. /g, ', ')))
    readWish(part, { ...from, inPassing: false }, found, today);
}
