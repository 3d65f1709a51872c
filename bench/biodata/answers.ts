import { isField, type DetailField } from '#shared/profile/fields.ts';

export type Scored = DetailField | 'mobileNumbers';

export interface Answer {
  field: Scored;
  /** Any one is right. With none, the field must stay empty. */
  accepted: string[];
  /** Somebody else's words, which make a value wrong. */
  forbidden: string[];
  /** Only implied: it may be left empty, but a value that is given must be right. */
  isOptional: boolean;
}

/** From a line such as `occupation: नर्स|Nurse|!शिक्षक`, `caste?: Sunni` or `income: null`. */
export function parseAnswer(key: string, value: string): Answer {
  const field = key.replace(/\?$/, '');
  if (field !== 'mobileNumbers' && !isField(field)) throw new Error(`${field} is not a field.`);
  const spellings = value === 'null' ? [] : value.split('|');
  return {
    field,
    accepted: spellings.filter((spelling) => !spelling.startsWith('!')),
    forbidden: spellings.filter((spelling) => spelling.startsWith('!')).map((no) => no.slice(1)),
    isOptional: key !== field,
  };
}
