import {
  array,
  boolean,
  mixed,
  object,
  type ISchema,
  type ObjectShape,
  type TestContext,
} from 'yup';
import type { Parsed, Problem } from '#shared/domain/input/parsed.ts';
import { cleanText } from '#shared/domain/input/clean.ts';

/** One kind of thing that people type. Every message in these schemas is a `Problem`. */
export interface Kind<T> {
  parse: (typed: string) => Parsed<T>;
  /** The JSON type of the parsed value. */
  type: 'string' | 'integer' | 'number';
  /** A JSON number is read as its digits. */
  takesNumbers?: true;
  /** Spaces count, as in a password. */
  verbatim?: true;
  choices?: readonly string[];
}

/** Carries a parser's error from yup's cast step to its test step. */
class Refusal {
  constructor(readonly problem: Problem) {}
}

function read<T>(kind: Kind<T>, raw: unknown, blank: null | undefined) {
  if (raw === null || raw === undefined) return raw;
  const typed = typeof raw === 'number' && kind.takesNumbers ? String(raw) : raw;
  if (typeof typed !== 'string') return new Refusal('invalid');
  if ((kind.verbatim ? typed : cleanText(typed)) === '') return blank;
  const parsed = kind.parse(typed);
  return parsed.ok ? parsed.value : new Refusal(parsed.problem);
}

const metaOf = ({ type, takesNumbers, choices }: Kind<unknown>) => ({
  type,
  takesNumbers,
  choices,
});

const isNoRefusal = {
  name: 'read',
  skipAbsent: true,
  test: (value: unknown, context: TestContext) =>
    value instanceof Refusal ? context.createError({ message: value.problem }) : true,
};

function field<T extends string | number>(kind: Kind<T>, blank: null | undefined) {
  return mixed<T>()
    .meta(metaOf(kind))
    .transform((raw: unknown) => read(kind, raw, blank))
    .test(isNoRefusal);
}

export const required = <T extends string | number>(kind: Kind<T>) =>
  field(kind, undefined).required('required');

/** May be left out. Blank reads as `null`. */
export const optional = <T extends string | number>(kind: Kind<T>) => field(kind, null).nullable();

export const requiredUnless = (other: string, kind: Kind<string>) =>
  optional(kind).when(other, ([given], self) => (given ? self : self.required('required')));

/** Must be answered, but `null` is an answer: "no middle name", "prefer not to say". */
export const waivable = <T extends string | number>(kind: Kind<T>) =>
  field(kind, undefined).nullable().defined('required');

function readEach<T>(kind: Kind<T>, given: unknown[], most: number) {
  if (given.length > most) return new Refusal('tooMany');
  const values = given.flatMap((raw) => read(kind, raw, null) ?? []);
  return values.find((value) => value instanceof Refusal) ?? (values.length > 0 ? values : null);
}

/** One value or a list, which may be left out. Blank reads as `null`, and so does an empty list. */
export const oneOrMore = <T extends string>(kind: Kind<T>, most: number) =>
  mixed<T | T[]>()
    .meta({ ...metaOf(kind), orList: true })
    .transform((raw: unknown) =>
      Array.isArray(raw) ? readEach(kind, raw, most) : read(kind, raw, null),
    )
    .test(isNoRefusal)
    .nullable();

export const flag = () => boolean().strict().typeError('invalid').nonNullable('invalid');

/** yup takes a key such as `constructor` for one of the schema's own fields, and throws. */
function withoutBuiltInKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([key]) => !(key in Object.prototype)));
}

export const body = <Shape extends ObjectShape>(shape: Shape) =>
  object(shape).transform(withoutBuiltInKeys).typeError('invalid').nonNullable('invalid');

export function shapeOf<Key extends string, Field>(keys: readonly Key[], of: (key: Key) => Field) {
  const shape = {} as Record<Key, Field>;
  for (const key of keys) shape[key] = of(key);
  return shape;
}

/** A nested object that may be left out. */
export const section = <Shape extends ObjectShape>(shape: Shape) =>
  body(shape).default(undefined).optional();

export const listOf = <T>(item: ISchema<T>, most: number) =>
  array(item)
    // One item too many is enough to refuse it; checking thousands would stall the server.
    .transform((given: unknown) =>
      Array.isArray(given) ? (given.slice(0, most + 1) as unknown[]) : given,
    )
    .typeError('invalid')
    .nonNullable('invalid')
    .max(most, 'tooMany');

/**
 * A value as the caller last read it, for `mergeEdits`. It is only compared, never stored, so it
 * is not held to today's rules for typed input.
 */
export const asRead = <T extends object | string>() => mixed<T>().nullable();

export const noInput = body({});
