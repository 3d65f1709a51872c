/** Why a value was refused: the key of its message in the `validation` texts. */
export type Problem = keyof typeof import('#shared/i18n/en/validation.json');

export type Parsed<T> = { ok: true; value: T } | { ok: false; problem: Problem };

export function accept<T>(value: T): Parsed<T> {
  return { ok: true, value };
}

export function refuse(problem: Problem): Parsed<never> {
  return { ok: false, problem };
}
