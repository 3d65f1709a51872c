import type { PartialDetails } from '#shared/profile/completeness.ts';
import {
  OWN_KEYS,
  ownFieldOf,
  storedAnswer,
  type OwnAnswers,
  type OwnKey,
} from '#shared/profile/own-fields.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { readOwnFields } from './additions.ts';

/**
 * Checks the answers to the owners' fields, which no schema can, and keeps those that differ from
 * the stored ones. So a removed choice may be kept, but not newly chosen.
 */
export async function withOwnAnswersChecked(
  scope: Scope,
  { ownFields: stored = {} }: PartialDetails,
  { ownFields: given = {}, ...groups }: PartialDetails,
): Promise<PartialDetails> {
  const changed = OWN_KEYS.filter(
    (key) => given[key] !== undefined && given[key] !== (stored[key] ?? null),
  );
  if (changed.length === 0) return groups;
  const fields = await readOwnFields(scope);

  function check(key: OwnKey): string | null {
    const [field, typed] = [ownFieldOf(fields, key), given[key]];
    if (!typed) return null;
    if (!field) throw invalidField(`ownFields.${key}`, 'noSuchField');
    const answer = storedAnswer(field, typed);
    if (!answer) throw invalidField(`ownFields.${key}`, 'notAChoice');
    return answer;
  }
  const ownFields: OwnAnswers = Object.fromEntries(changed.map((key) => [key, check(key)]));
  return { ...groups, ownFields };
}
