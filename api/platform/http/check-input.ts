import { Schema, ValidationError, type AnyObjectSchema } from 'yup';
import { noInput } from '#shared/contracts/schema/input.ts';
import type { Problem } from '#shared/domain/input/parsed.ts';
import { memoize } from '#shared/domain/memoize.ts';
import { oncePer } from '../once-per.ts';
import { ApiError } from './api-error.ts';

const MANY_FIELDS = 10;
const MOST_KEPT = 200;

/** Fields are named from their group down, as the forms name them: `basicDetails.height`. */
const fieldPath = (path = '') => path.replace(/^userDetails\./, '');

/** Whether checking the field does nothing when it is left out. */
const isIdleIfAbsent = (field: unknown) =>
  field instanceof Schema &&
  field.spec.optional &&
  field.deps.length === 0 &&
  field.getDefault() === undefined &&
  field.tests.every((test) => test.OPTIONS?.skipAbsent);

/** A search may have fifty filters and usually has two, and yup would work through all fifty. */
const narrowerOf = oncePer((schema: AnyObjectSchema) => {
  const names = Object.keys(schema.fields as object);
  const idle = new Set(names.filter((name) => isIdleIfAbsent(schema.fields[name])));
  if (idle.size < MANY_FIELDS) return () => schema;
  const picked = memoize((kept) => schema.pick(kept ? kept.split(' ') : []), MOST_KEPT);
  return (given: object) =>
    picked(names.filter((name) => name in given || !idle.has(name)).join(' '));
});

/** The parsed input, without the fields that the contract does not name. */
export function checkInput(input: AnyObjectSchema | undefined, given: unknown): unknown {
  const schema = input ?? (noInput as AnyObjectSchema);
  const needed = typeof given === 'object' && given ? narrowerOf(schema)(given) : schema;
  try {
    return needed.validateSync(given, { abortEarly: false, stripUnknown: true });
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const problems = error.inner.map(
      ({ path, message }) => [fieldPath(path), message as Problem] as const,
    );
    throw new ApiError('VALIDATION_FAILED', { fields: Object.fromEntries(problems) });
  }
}
