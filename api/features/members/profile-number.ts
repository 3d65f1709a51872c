import { parseProfileNumber } from '#shared/domain/input/profile-number.ts';
import { invalidField } from '#api/platform/http/api-error.ts';

/** The id behind a call's `profileNumber`, whether or not anyone has it. */
export function idOfProfile(profileNumber: string): number {
  const parsed = parseProfileNumber(profileNumber);
  if (!parsed.ok) throw invalidField('profileNumber', parsed.problem);
  return parsed.value;
}
