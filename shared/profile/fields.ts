import type { Entry } from './entry.ts';
import { TABLE } from './table.ts';

type Table = typeof TABLE;
export type DetailsGroup = keyof Table;
export type AnswerGroup = DetailsGroup | 'ownFields';
export type FieldOf<Group extends DetailsGroup> = Group extends unknown
  ? keyof Table[Group]
  : never;
export type DetailField = FieldOf<DetailsGroup>;

/** The names of the fields whose entries have this shape, such as `{ shown: 'contact' }`. */
export type FieldWith<Shape> = {
  [Group in DetailsGroup]: {
    [Name in keyof Table[Group]]: Table[Group][Name] extends Shape ? Name : never;
  }[keyof Table[Group]];
}[DetailsGroup];

export interface Field extends Entry {
  name: DetailField;
  group: DetailsGroup;
}

export const DETAILS_GROUPS = Object.keys(TABLE) as DetailsGroup[];

/** With the group that holds the answers to the owners' fields, ahead of the preferences. */
export const ANSWER_GROUPS = inOrder<AnswerGroup>(
  [...DETAILS_GROUPS, 'ownFields'],
  [...DETAILS_GROUPS.filter((group) => group !== 'partnerpreferences'), 'ownFields'],
);

export const FIELDS: readonly Field[] = DETAILS_GROUPS.flatMap((group) =>
  Object.entries<Entry>(TABLE[group]).map(([name, entry]) => ({
    ...entry,
    name: name as DetailField,
    group,
  })),
);

export const FIELD = Object.fromEntries(FIELDS.map((field) => [field.name, field])) as Record<
  DetailField,
  Field
>;

export const isField = (name: string): name is DetailField => Object.hasOwn(FIELD, name);

/** The field whose choices this one offers: itself, or the one in its `wants` or `listOf`. */
export function subjectOf(field: Field): Field {
  const other = field.wants ?? field.listOf;
  return other && isField(other) ? FIELD[other] : field;
}

/** Such a field is either answered or missing. */
export const isNeverNull = ({ required, abroad }: Field) => Boolean(required) && !abroad;

export const fieldsOf = (group: DetailsGroup) => FIELDS.filter((field) => field.group === group);

/** The names of the fields that have this property, with this value if one is given. */
export const namesWith = <Key extends keyof Entry, const Value extends Entry[Key] = Entry[Key]>(
  key: Key,
  value?: Value,
) =>
  FIELDS.filter((field) => field[key] && (value === undefined || Object.is(field[key], value))).map(
    ({ name }) => name as FieldWith<Record<Key, Value>>,
  );

/** A field's stored value, from whole or partial details. */
export function valueIn(details: Partial<Record<DetailsGroup, object>>, name: DetailField) {
  const group = details[FIELD[name].group] as Record<string, string | number | null> | undefined;
  return group?.[name];
}

/** Sorts `names` as `order` has them. Those that it lacks come last, so it may forget a new field. */
export function inOrder<Name extends string>(
  names: readonly Name[],
  order: readonly NoInfer<Name>[],
): Name[] {
  return [...new Set([...order.filter((name) => names.includes(name)), ...names])];
}
