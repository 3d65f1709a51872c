import type { ErrorCode } from '#shared/contracts/errors.ts';
import type { Problem } from '#shared/domain/input/parsed.ts';
import type { Texts } from '../texts.ts';

/** A key of the `validation` texts, or a message that needs values. */
export type FieldProblem = Problem | ((t: Texts) => string);

interface Particulars {
  fields?: Record<string, FieldProblem>;
  /** Says more than the code's own message. */
  message?: (t: Texts) => string;
  /** For the placeholders in the code's message. */
  values?: Record<string, string | number>;
  retryAfterMs?: number;
}

/** A refusal that the caller is told about, in their language. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly particulars: Particulars = {},
  ) {
    super(code);
  }
}

export const invalidField = (path: string, problem: FieldProblem) =>
  new ApiError('VALIDATION_FAILED', { fields: { [path]: problem } });

export function found<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new ApiError('NOT_FOUND');
  return value;
}
