// Two statements that cannot both be true make each other unsure.
import { ageOn, LEGAL_MINIMUM_AGE } from '#shared/domain/age.ts';
import type { Gender } from '#shared/domain/choices.ts';
import { readNakshatra, readRashi } from '#shared/domain/horoscope/moon-signs.ts';
import { statedOtherwise } from '#shared/domain/horoscope/nadi-and-gan.ts';
import { quartersOf } from '#shared/domain/horoscope/quarters.ts';
import { placesOfPin } from '#shared/domain/places/pin-codes.ts';
import { FORMER_NAMES } from '#shared/domain/places/towns.ts';
import { isOneOf, type Statement } from './entry.ts';
import type { Findings } from './findings.ts';
import { anyOf } from './text.ts';
import { knownPlace } from './values/places.ts';

const WEEKDAYS = [
  'sun(?:day)?, रव[िी]वार, इतवार',
  'mon(?:day)?, सोमवार',
  'tue(?:s|sday)?, मंग[ळल]वार',
  'wed(?:nesday)?, बुधवार',
  'thu(?:rs|rsday)?, गुर[ुू]वार, बृहस्पतिवार',
  'fri(?:day)?, शुक्रवार',
  'sat(?:urday)?, शन[िी]वार',
].map((names) => anyOf(`${names}ी?`));
/** An almanac's day begins at sunrise, which is never later than this. */
const LATEST_SUNRISE = '07:30';
/** A biodata may be this many years old, and "running" ages are one ahead. */
const STALEST = 2;

function checkBirth(statements: Statement[], found: Findings, today: string): void {
  const date = found.text('dateOfBirth');
  if (!date) return;
  const age = ageOn(date, today);
  if (age < LEGAL_MINIMUM_AGE[(found.text('gender') ?? 'Female') as Gender])
    found.doubt('dateOfBirth');

  const day = new Date(date).getUTCDay();
  const mayBeDayBefore = (found.text('timeOfBirth') ?? '') < LATEST_SUNRISE;
  for (const from of statements) {
    const { topic, value } = from;
    const stated =
      topic === 'age'
        ? /^\D*(\d\d)(?!\d)/.exec(value)
        : topic === 'dateOfBirth'
          ? /\((\d\d) ?(?:y|वर्ष|साल)/i.exec(value)
          : null;
    const years = stated && Number(stated[1]);
    const weekday = isOneOf(topic, 'weekday', 'dateOfBirth', 'timeOfBirth')
      ? WEEKDAYS.findIndex((names) => names.test(value))
      : -1;
    const isWrongDay =
      weekday >= 0 && weekday !== day && !(mayBeDayBefore && (weekday + 1) % 7 === day);
    if (isWrongDay || (years && (years > age + 1 || years < age - STALEST)))
      found.doubt('dateOfBirth');
    else if (!from.inPassing && (years || weekday >= 0)) found.use(from);
  }
}

function checkHoroscope(found: Findings): void {
  const rashi = readRashi(found.text('rashi') ?? '');
  const { names } = readNakshatra(found.text('nakshatra') ?? '');
  if (names.length === 0) return;
  const fitting = names.filter((nakshatra) => quartersOf({ rashi, nakshatra }).length > 0);
  const pada = Number(found.text('pada'));
  if (fitting.length === 0) found.doubt('rashi', 'nakshatra');
  else if (fitting.every((nakshatra) => quartersOf({ rashi, nakshatra, pada }).length === 0))
    found.doubt('pada');
  for (const { field } of statedOtherwise(
    { nadi: found.text('nadi'), gan: found.text('gan') },
    names,
  ))
    found.doubt(field);
}

const presentName = (name: string) =>
  Object.entries(FORMER_NAMES).find(([line]) => line.startsWith(`${name}|`))?.[1] ?? name;

function checkPinCode(found: Findings): void {
  const pin = found.text('pincode');
  if (!pin || found.text('country')) return;
  const places = placesOfPin(pin);
  const district = knownPlace(found.text('district') ?? '');
  const state = found.text('state');
  const firstWord = (name: string) => presentName(name).split(' ')[0];
  if (places.length === 0) found.doubt('pincode');
  else if (state && places.every((place) => place.state !== state)) found.doubt('pincode', 'state');
  else if (district && places.every((place) => firstWord(place.district) !== firstWord(district)))
    found.doubt('pincode', 'district');
}

/** `statements` are those about the candidate. */
export function crossCheck(statements: Statement[], found: Findings, today: string): void {
  checkBirth(statements, found, today);
  checkHoroscope(found);
  checkPinCode(found);
}
