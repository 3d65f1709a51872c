import type { Gender } from '#shared/domain/choices.ts';

/** All that is taken from a code. The number, address and photo in it are left there. */
export interface Holder {
  name: string;
  /** `YYYY-MM-DD`, or `YYYY` on a card that gives only the year. */
  born: string | null;
  gender: Gender | null;
}

const LONGEST_NAME = 200;
const GENDERS = new Map<string, Gender>([
  ['M', 'Male'],
  ['MALE', 'Male'],
  ['F', 'Female'],
  ['FEMALE', 'Female'],
  ['T', 'other'],
  ['TRANSGENDER', 'other'],
]);

function readBirth(written: string): string | null {
  const date = written.replaceAll('/', '-').replace(/^(\d\d)-(\d\d)-(\d{4})$/, '$3-$2-$1');
  return /^\d{4}(-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01]))?$/.test(date) ? date : null;
}

/** `null` unless there is a name, and a birth date or a gender in a known form. */
export function readHolder(name = '', birth = '', gender = ''): Holder | null {
  const holder = {
    name: name.trim(),
    born: readBirth(birth.trim()),
    gender: GENDERS.get(gender.trim().toUpperCase()) ?? null,
  };
  // No name has digits, and so a number in the wrong field is never kept.
  const isName = /^[^\p{Cc}\p{N}]+$/u.test(holder.name) && holder.name.length <= LONGEST_NAME;
  return isName && (holder.born || holder.gender) ? holder : null;
}
