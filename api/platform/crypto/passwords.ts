import { hash, verify } from '@node-rs/argon2';
import { newToken } from './tokens.ts';

/** Argon2id, the library's default variant, at the cost that OWASP advises. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export const hashPassword = (password: string) => hash(password, COST);

let decoy: Promise<string> | undefined;

/** Takes as long with no hash as with one, so that timing does not say who has an account. */
export async function verifyPassword(stored: string | null | undefined, password: string) {
  if (stored) return verify(stored, password);
  await verify(await (decoy ??= hashPassword(newToken())), password);
  return false;
}

let common: Promise<Set<string>> | undefined;

export async function isCommonPassword(password: string): Promise<boolean> {
  common ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) => new Set(dictionary['passwords-common']),
  );
  const repeatsItself = /^(.{1,3})\1+$/su.test(password);
  return repeatsItself || (await common).has(password.toLowerCase());
}
