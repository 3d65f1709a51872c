import type { Gender } from '#shared/domain/choices.ts';
import { bareLetters } from '#shared/domain/input/clean.ts';
import { FIELD, type DetailField } from '#shared/profile/fields.ts';
import { readField } from '../answers/read-field.ts';
import type { Entry, Statement } from './entry.ts';
import { wordsIn } from './text.ts';

interface Finding {
  value: string | number;
  unsure: boolean;
  inPassing: boolean;
  from: Entry;
}

interface Giving {
  unsure?: boolean;
  /** It gives way to a value that is stated outright. */
  inPassing?: boolean;
  /** The words that it was read from, if they are not the value itself. */
  read?: string;
}

export type Source = Entry & Partial<Pick<Statement, 'entry'>>;

export const holdsDoubtfulWord = ({ rows }: Entry, text: string) =>
  rows.some(
    ({ doubtful }) => doubtful.size > 0 && wordsIn(text).some((word) => doubtful.has(word)),
  );

export const isPictured = ({ rows }: Entry) => rows.some(({ pictured }) => pictured);

/** As much of a text as the field holds, cut between words. */
function fitted(field: DetailField, text: string): string {
  const { length = Infinity } = FIELD[field];
  if (text.length <= length) return text;
  const start = text.slice(0, length + 1);
  const end = [', ', ' '].map((gap) => start.lastIndexOf(gap)).find((at) => at > length / 2);
  return text.slice(0, end ?? length);
}

const agree = (one: string | number, other: string | number) =>
  one === other ||
  (typeof one === 'string' &&
    typeof other === 'string' &&
    one.length > 3 &&
    [one, other].some((each, at) => bareLetters(each).includes(bareLetters(at ? one : other))));

/** What has been read so far. Every value has passed its field's own schema. */
export class Findings {
  readonly fields = new Map<DetailField, Finding>();
  readonly used = new Set<Entry>();
  /** Signs of the gender, which are weighed together at the end. */
  readonly genders: { gender: Gender; sure: boolean; from: Source }[] = [];

  text(field: DetailField): string | undefined {
    return this.fields.get(field)?.value.toString();
  }

  use(from: Source): void {
    this.used.add(from.entry ?? from);
  }

  doubt(...fields: DetailField[]): void {
    for (const field of fields) {
      const finding = this.fields.get(field);
      if (finding) finding.unsure = true;
    }
  }

  /** False if the field refuses the text. Of two values that differ, the first stays, as unsure. */
  give(field: DetailField, text: string | undefined, from: Source, giving: Giving = {}): boolean {
    if (!text) return false;
    const kept = fitted(field, text);
    const reading = readField(field, kept, this.text('country'));
    if (!('value' in reading) || reading.value == null) return false;

    const { value } = reading;
    const inPassing = Boolean(giving.inPassing ?? from.inPassing);
    const earlier = this.fields.get(field);
    // Other words may say the same thing, but another figure does not.
    const isOtherFigure = typeof earlier?.value === 'number' && earlier.value !== value;
    const unsure =
      Boolean(giving.unsure || from.unsure) ||
      isOtherFigure ||
      kept !== text ||
      holdsDoubtfulWord(from, giving.read ?? text);
    if (!earlier || (earlier.inPassing && !inPassing))
      this.fields.set(field, { value, unsure, inPassing, from });
    else if (!agree(earlier.value, value)) {
      if (!inPassing) earlier.unsure = true;
      return true;
    }
    this.use(from);
    return true;
  }

  /** Adds to a value that several lines make up, such as two degrees. */
  add(field: DetailField, text: string, from: Source, giving: Giving = {}): boolean {
    const earlier = this.fields.get(field);
    const isNew = earlier && !earlier.inPassing && !String(earlier.value).includes(text);
    if (!isNew || !text || (giving.inPassing ?? from.inPassing))
      return this.give(field, text, from, giving);
    const both = `${earlier.value}, ${text}`;
    if (fitted(field, both) !== both) return false;
    this.fields.delete(field);
    this.use(from);
    const rows = [...new Set([...earlier.from.rows, ...from.rows])];
    const unsure = earlier.unsure || giving.unsure || from.unsure;
    return this.give(field, both, { ...earlier.from, rows }, { unsure, inPassing: false });
  }
}
