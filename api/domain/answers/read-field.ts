import { ValidationError, type Schema } from 'yup';
import { FIELD_SCHEMAS } from '#shared/contracts/schema/profile-fields.ts';
import type { Problem } from '#shared/domain/input/parsed.ts';
import type { DetailField } from '#shared/profile/fields.ts';

/** Plain text that says there is nothing to give. */
export const NOTHING =
  /^(?:[-._* ]*|n\.? ?\/? ?a\.?|nil|null|none|no|not (?:available|applicable|known)|unknown|नाही|नहीं|माहीत नाही|माहित नाही|पता नहीं|(?:उपलब्ध|लागू) (?:नाही|नहीं))$/;

const SCHEMAS = Object.assign({}, ...Object.values(FIELD_SCHEMAS)) as Record<DetailField, Schema>;

/** By the very rule that the form applies, which for a part of an address depends on the country. */
export function readField(
  field: DetailField,
  text: string,
  country?: string,
): { value: string | number } | { problem: Problem } {
  const schema = SCHEMAS[field].resolve({ parent: { country } });
  try {
    return {
      value: schema.validateSync(text, { disableStackTrace: true }) as string | number,
    };
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return { problem: error.message as Problem };
  }
}
