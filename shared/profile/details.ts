import type { Income } from '#shared/domain/income.ts';
import type { NumberKind } from './entry.ts';
import type { DetailsGroup } from './fields.ts';
import type { OwnAnswers } from './own-fields.ts';
import type { TABLE } from './table.ts';

export type ValueOf<Entry> = Entry extends { kind: 'income' }
  ? Income
  : Entry extends { kind: NumberKind }
    ? number
    : Entry extends { kind: 'choice'; choices: readonly (infer Choice extends string)[] }
      ? Choice
      : string;

type MustAnswer = { required: true } | { optOut: string };
type Answer<Entry> =
  ValueOf<Entry> | (Entry extends { required: true; abroad?: undefined } ? never : null);

type Answers<Entries> = {
  -readonly [Name in keyof Entries as Entries[Name] extends MustAnswer ? Name : never]: Answer<
    Entries[Name]
  >;
} & { -readonly [Name in keyof Entries]?: Answer<Entries[Name]> };

/** A member's answers as they are stored, in whole groups. */
export type Details = { [Group in DetailsGroup]?: Answers<(typeof TABLE)[Group]> } & {
  ownFields?: OwnAnswers;
};
