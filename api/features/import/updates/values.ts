// A row and a member as flat values, so that they can be compared field by field.
import { dayInIndia } from '#shared/domain/calendar.ts';
import { UNTIL_MARRIAGE } from '#shared/domain/import.ts';
import { plainText } from '#shared/domain/input/clean.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { isUntilMarriage } from '#shared/domain/plans.ts';
import { findCaste, isCasteField, type AddedCaste } from '#shared/profile/added-castes.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { FIELD, isField } from '#shared/profile/fields.ts';
import { isOwnKey } from '#shared/profile/own-fields.ts';
import { emailOf } from '../../members/imported.ts';
import type { ImportValues } from '../../members/imports.ts';
import type { Member } from '../../members/model.ts';
import { oldNumberKey, ownPhonesOf } from '../../members/numbers.ts';
import { choiceIn } from '#api/domain/answers/choices.ts';
import type { Person } from '../reading/person.ts';

type Value = ImportValues[string];

const BETWEEN_PHONES = ', ';

export const phonesIn = (value: Value) => (value ? String(value).split(BETWEEN_PHONES) : []);

/** `null` counts only where it is an answer. */
function withoutBlanks(values: ImportValues): ImportValues {
  const isAnswer = ([name, value]: [string, Value]) =>
    value === null ? isField(name) && FIELD[name].optOut : value !== undefined && value !== '';
  return Object.fromEntries(Object.entries(values).filter(isAnswer));
}

export const answersIn = (details: PartialDetails) =>
  withoutBlanks(Object.assign({}, ...Object.values(details)) as ImportValues);

export const valuesOfPerson = (person: Person): ImportValues => {
  const { details, phones, notes: _notes, assumed: _assumed, exportedId: _id, ...others } = person;
  return withoutBlanks({ ...answersIn(details), ...others, phones: phones.join(BETWEEN_PHONES) });
};

export function valuesOfMember(member: Member): ImportValues {
  const { details, language, oldNumber, remark, paidUntil } = member;
  return withoutBlanks({
    ...answersIn(details),
    phones: ownPhonesOf(member).join(BETWEEN_PHONES),
    email: emailOf(member),
    language,
    oldNumber,
    remark,
    paidUntil: isUntilMarriage(paidUntil) ? UNTIL_MARRIAGE : paidUntil && dayInIndia(paidUntil),
  });
}

export const isAnswerName = (name: string) => isField(name) || isOwnKey(name);

/** Sets these answers. One that `values` lacks is unanswered again. */
export function withAnswers(details: PartialDetails, names: string[], values: ImportValues) {
  const groups: Record<string, ImportValues> = structuredClone(details);
  for (const name of names.filter(isAnswerName)) {
    const group = isField(name) ? FIELD[name].group : 'ownFields';
    const { [name]: _was, ...others } = groups[group] ?? {};
    groups[group] = values[name] === undefined ? others : { ...others, [name]: values[name] };
    if (Object.keys(groups[group]).length === 0) delete groups[group];
  }
  return groups as PartialDetails;
}

/** Whether a cell says nothing new: it may use another script, or give only some of the numbers. */
export function saysTheSame(name: string, cell: Value, held: Value, castes: AddedCaste[]): boolean {
  if (cell === held) return true;
  if (!cell || !held) return false;
  if (name === 'phones') return phonesIn(cell).every((phone) => phonesIn(held).includes(phone));
  function gist(text: string) {
    if (name === 'oldNumber') return oldNumberKey(text);
    if (name === 'height') return formatHeight(Number(text));
    if (!isField(name)) return plainText(text);
    const added = isCasteField(name) ? findCaste(castes, text) : undefined;
    return added ?? choiceIn(name, text) ?? plainText(text);
  }
  return gist(String(cell)) === gist(String(held));
}
