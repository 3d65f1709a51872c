import { hashInChildProcess } from './hash-in-child-process.ts';
import { newToken } from './tokens.ts';

export const hashPassword = (password: string) => hashInChildProcess(password);

let decoy: string | undefined;

/** Takes as long with no hash as with one, so that timing does not say who has an account. */
export async function verifyPassword(stored: string | null | undefined, password: string) {
  const hashed = stored || (decoy ??= await hashPassword(newToken()));
  const matches = await hashInChildProcess(password, hashed);
  return matches && hashed === stored;
}

let common: Promise<Set<string>> | undefined;

export async function isCommonPassword(password: string): Promise<boolean> {
  common ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) => new Set(dictionary['passwords-common']),
  );
  const repeatsItself = /^(.{1,3})\1+$/su.test(password);
  return repeatsItself || (await common).has(password.toLowerCase());
}
