import { availableParallelism } from 'node:os';
import { hash, verify } from '@node-rs/argon2';
import { newToken } from './tokens.ts';

/** Argon2id, the library's default variant, at the cost that OWASP advises. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Half the cores stay free for other requests, and one of Node's four threads for files. */
const AT_ONCE = Math.min(3, Math.ceil(availableParallelism() / 2));

const waiting: (() => void)[] = [];
let working = 0;

async function inTurn<T>(work: () => Promise<T>): Promise<T> {
  if (working < AT_ONCE) working++;
  else await new Promise<void>((go) => waiting.push(go));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else working--;
  }
}

export const hashPassword = (password: string) => inTurn(() => hash(password, COST));

let decoy: Promise<string> | undefined;

/** Takes as long with no hash as with one, so that timing does not say who has an account. */
export async function verifyPassword(stored: string | null | undefined, password: string) {
  const hashed = stored || (await (decoy ??= hashPassword(newToken())));
  const matches = await inTurn(() => verify(hashed, password));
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
