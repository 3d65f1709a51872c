import { createHash } from 'node:crypto';

/** What a member's files can show. A file's id holds an index into this, so only ever add to it. */
const SUBJECTS = [
  'front',
  'back',
  'frontWithOtherName',
  'frontWithOtherBirthDate',
  'photo0',
  'photo1',
  'photo2',
  'photo3',
  'photo4',
] as const;
export type Subject = (typeof SUBJECTS)[number];

export const PHOTOS = SUBJECTS.filter((subject) => subject.startsWith('photo'));

const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');

/** An id that says what to draw, behind a 64-bit check that no upload's random id will pass. */
export function drawnFileId(serial: number, subject: Subject): string {
  const recipe = hex(serial, 6) + hex(SUBJECTS.indexOf(subject), 2);
  return createHash('sha256').update(recipe).digest('hex').slice(0, 16) + recipe;
}

export function readDrawnFileId(id: string): { serial: number; subject: Subject } | undefined {
  const serial = Number.parseInt(id.slice(16, 22), 16);
  const subject = SUBJECTS[Number.parseInt(id.slice(22), 16)];
  return subject && drawnFileId(serial, subject) === id ? { serial, subject } : undefined;
}
