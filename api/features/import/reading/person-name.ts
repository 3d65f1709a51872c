import {
  bareName,
  genderOfTitle,
  splitName,
  type TitledGender,
} from '#api/domain/answers/names.ts';
import { readField } from '#api/domain/answers/read-field.ts';
import type { Unread, Values } from './reading.ts';
import type { RowReading } from './row-reading.ts';

/** Returns why the name cannot be used, if it cannot. Columns of its parts count for more. */
function fillParts(values: Values, whole: string, surnameFirst: boolean): Unread | undefined {
  const { middleName, lastName } = values;
  // Beside a column of surnames, "Name" may or may not repeat the surname.
  const others = whole
    .split(' ')
    .filter((word, at) => at === 0 || (word !== lastName && word !== middleName));
  const given = others.filter((word) => others.length === 1 || word !== lastName).join(' ');
  const parts = lastName
    ? splitName(`${lastName}, ${given}`, false)
    : splitName(whole, surnameFirst);
  for (const field of ['firstName', 'middleName', 'lastName'] as const) {
    const part = parts[field];
    if (!part || values[field]) continue;
    const reading = readField(field, part);
    if (!('value' in reading)) return reading;
    values[field] = reading.value;
  }
  return undefined;
}

/** Fills in the parts of the name, and returns what any title says of the gender. */
export function readName(reading: RowReading): TitledGender | undefined {
  const { values } = reading;
  let titled = typeof values.title === 'string' ? genderOfTitle(values.title) : undefined;

  if (typeof values.firstName === 'string') {
    const first = bareName(values.firstName);
    if (first.saysMore) reading.keep(reading.about('firstName'));
    values.firstName = first.name || values.firstName;
    titled ??= first.titled;
  }

  const column = reading.about('fullName', 'surnameFirst');
  if (typeof values.fullName !== 'string') return titled;
  const surnameFirst = column?.meaning === 'surnameFirst';
  const whole = bareName(values.fullName, surnameFirst);
  const { firstName, middleName, lastName } = values;
  const inParts =
    firstName && (lastName || (middleName && whole.name === `${firstName} ${middleName}`));
  const unusable = inParts ? undefined : fillParts(values, whole.name, surnameFirst);
  if (unusable) reading.leaveOut(column, unusable);
  if (whole.saysMore) reading.keep(column);
  return titled ?? whole.titled;
}
