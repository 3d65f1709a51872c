import { mergeEdits } from '#shared/domain/merge-edits.ts';
import { ApiError, type FieldProblem } from './api-error.ts';

export function changedElsewhere(paths: string[]): ApiError {
  const problem: FieldProblem = (t) => t('api-errors:code.CHANGED_ELSEWHERE');
  const fields = Object.fromEntries(paths.map((path) => [path, problem]));
  return new ApiError('CHANGED_ELSEWHERE', { fields });
}

/** What to store, given what the caller had `seen`. A caller who does not say replaces it all. */
export function mergeOrRefuse<T>(versions: { seen: unknown; mine: T; theirs: T }): T {
  if (versions.seen === undefined) return versions.mine;
  const { merged, collisions } = mergeEdits(versions);
  if (collisions.length > 0) throw changedElsewhere(collisions);
  return merged;
}
