import { ValidationError, type AnyObjectSchema } from 'yup';
import { noInput } from '#shared/contracts/schema/input.ts';
import type { Problem } from '#shared/domain/input/parsed.ts';
import { ApiError } from './api-error.ts';

/** Fields are named from their group down, as the forms name them: `basicDetails.height`. */
const fieldPath = (path = '') => path.replace(/^userDetails\./, '');

/** The parsed input, without the fields that the contract does not name. */
export function checkInput(schema: AnyObjectSchema | undefined, given: unknown): unknown {
  try {
    return (schema ?? noInput).validateSync(given, { abortEarly: false, stripUnknown: true });
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const problems = error.inner.map(
      ({ path, message }) => [fieldPath(path), message as Problem] as const,
    );
    throw new ApiError('VALIDATION_FAILED', { fields: Object.fromEntries(problems) });
  }
}
