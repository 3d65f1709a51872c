// What the name of a file or a folder may say of whose photo it is.
import { parsePhone } from '#shared/domain/input/phone.ts';
import { compareNames } from '#shared/domain/names/likeness.ts';
import { nameWords } from '#shared/domain/names/words.ts';

/** A number in a name, with the words around it that must be the person's own. */
export interface Clue {
  number: string;
  isPhone: boolean;
  words: string[];
}

const MOST_PARTS = 12;
const LONGEST_NUMBER = 5;
/** What Windows, macOS and browsers add to the name of a second file. */
const COPY_MARKS = /(?: ?\(\d{1,2}\)|[ -]+copy(?: \d{1,2})?)+$|^copy of /g;
/** After the number, these only tell one person's photos apart. */
const LABEL =
  /^(?:0?\d|[a-d]|photo|pic|img|image|new|old|front|side|full|face|passport|final|edited|फोटो|नवीन)$/;
/** A camera numbers its files afresh, so IMG_001 (2) is seldom the person of IMG_001. */
const FROM_A_CAMERA = /^(?:img|dsc|pxl|image|photo|pic|scan|screenshot|whatsapp)/;

export const withoutCopyMarks = (stem: string) => stem.replaceAll(COPY_MARKS, '').trim();

/** Whether a copy of a file with this name is likely to show the same person. */
export const isOnePersons = (stem: string) => /\d/.test(stem) && !FROM_A_CAMERA.test(stem);

/** Every way to read a number out of the name, the longest number first. */
export function cluesIn(name: string): Clue[] {
  const parts = withoutCopyMarks(name).match(/\d+|[\p{L}\p{M}]+/gu) ?? [];
  if (parts.length > MOST_PARTS) return [];
  const clues: Clue[] = [];
  for (let length = Math.min(LONGEST_NUMBER, parts.length); length > 0; length--) {
    for (let start = 0; start + length <= parts.length; start++) {
      const number = parts.slice(start, start + length).join(' ');
      if (!/\d/.test(number)) continue;
      const after = parts.slice(start + length);
      // 2024-01-05 is a day, and not a photo of member 2024.
      if (after.filter((part) => /\d/.test(part)).length > 1) continue;
      const words = [...parts.slice(0, start), ...after.filter((part) => !LABEL.test(part))];
      clues.push({ number, isPhone: false, words });
      if (!/^[\d ]{10,}$/.test(number)) continue;
      const phone = [number, `+${number}`].map(parsePhone).find(({ ok }) => ok);
      if (phone?.ok) clues.push({ number: phone.value, isPhone: true, words });
    }
  }
  return clues;
}

/** In either script. IMG_1024 is not member 1024, and a sister's name rules her brother out. */
export function areWordsOf(fullName: string, words: string[]): boolean {
  const own = nameWords(fullName);
  return words.every((word) => own.some((each) => compareNames(each, word) === 'same'));
}
