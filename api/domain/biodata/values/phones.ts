import { parseMobile } from '#shared/domain/input/mobile.ts';
import { inRingingOrder, parsePhones } from '#shared/domain/input/phones.ts';
import { isOneOf, isRelative, type Person, type Statement } from '../entry.ts';
import { holdsDoubtfulWord, isPictured, type Findings } from '../findings.ts';
import { labelOf } from '../labels.ts';
import { hasWords, wordsIn } from '../text.ts';
import { withDigitsMended } from './runs.ts';

/** Ten digits or more, with what is written inside and between numbers. */
const NUMBERS = /(?<![\d/+]|\d\.)\+?\(?\d(?:[ ()-]{0,2}\d){9,40}(?![\d/]\d{0,3}\/)/g;
const WITH_ITS_LABEL = new RegExp(
  `(?:(?:mob(?:ile)?|ph(?:one)?|contact|मो(?:बा(?:[इई]ल)?)?|फोन|संपर्क)[ .]*(?:no|नं(?:बर)?)?[ .:-]*)?${NUMBERS.source}`,
  'gi',
);

export const hasPhone = (text: string) => text.search(NUMBERS) >= 0;
export const withoutPhones = (text: string) =>
  text.replace(WITH_ITS_LABEL, ' ').replace(/\( *\)/g, '');
export const isPhonesAlone = (text: string) => hasPhone(text) && !hasWords(withoutPhones(text));

const personAmong = (text: string) =>
  wordsIn(text)
    .map((word) => labelOf([word])?.person)
    .find((person) => isRelative(person) || person === 'bureau');

/** Each number with whose it is, as in "90000 00001 (father)" and "Father: 90000 00001". */
function numbersIn(from: Statement) {
  const text =
    isPictured(from) && from.topic === 'phone' ? withDigitsMended(from.value) : from.value;
  const runs = [...text.matchAll(NUMBERS)];
  const gaps = text.split(NUMBERS);
  const namesFollow = personAmong(gaps[0] ?? '') === undefined;
  return runs.flatMap(([run], at) => {
    const beside = namesFollow ? gaps[at + 1]?.split(/[,;\n/]/)[0] : gaps[at];
    const person: Person =
      (from.topic === 'phone' ? personAmong(beside ?? '') : undefined) ?? from.person;
    // A PIN code may stand just before the number.
    const { phones, whole } = parsePhones(run.replace(/^[1-8]\d{5} (?=\d{10}|\d{5} \d{5})/, ''));
    const unsure =
      !whole ||
      text !== from.value ||
      holdsDoubtfulWord(from, run) ||
      Boolean(from.unsure && !from.label?.isGuess);
    // Some STD codes begin as a mobile number does. Such a landline would ring a stranger's mobile.
    const isLandline = /^\(?0\d{2,4}\)?[ -]+\d{6,8}$/.test(run);
    return phones
      .filter((phone) => !isLandline || !parseMobile(phone).ok || from.value.trim() === run)
      .map((phone) => ({
        phone,
        person,
        unsure: unsure || (isLandline && parseMobile(phone).ok),
        from,
        run,
      }));
  });
}

/** The family's numbers. A bureau's is never one, and another relative's only for want of any. */
export function readPhones(statements: Statement[], found: Findings) {
  const all = statements.filter(({ topic }) => topic !== 'other').flatMap(numbersIn);
  const near = all.filter(({ person }) => !isOneOf(person, 'bureau', 'uncle', 'relative'));
  const isGiven = ({ from }: (typeof all)[number]) =>
    from.topic === 'phone' && !isRelative(from.person);
  const given = all.filter((each) => isGiven(each) && each.person !== 'bureau');
  const others = all.filter(({ person }) => person !== 'bureau');
  const numbers = given.length + near.length > 0 ? [...given, ...near] : others;

  for (const { phone, person, unsure, from, run } of numbers) {
    found.use(from);
    if (person !== 'father' && person !== 'mother' && person !== 'brother' && person !== 'sister')
      continue;
    if (parseMobile(phone).ok && !found.text(`${person}MobileNumber`))
      found.give(`${person}MobileNumber`, phone, from, { read: run, unsure });
  }
  // A number with a digit too few is in no list, so the others may not be all.
  const hasBroken = numbers.some(
    ({ from }) => from.topic === 'phone' && /\d{5}/.test(from.value.replace(NUMBERS, '')),
  );
  return {
    phones: inRingingOrder(numbers.map(({ phone }) => phone)),
    unsure:
      numbers.some(({ unsure }) => unsure) ||
      hasBroken ||
      (numbers === others && others.length > 0),
    rows: numbers.flatMap(({ from }) => from.rows),
  };
}
