import { hash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';

export const newSecretKey = () => randomBytes(32).toString('base64');

/** An id for the outside world, which says nothing of how many others there are. */
export const newPublicId = () => randomBytes(12).toString('hex');

export const newToken = () => randomBytes(32).toString('base64url');

/** Tokens are long and random, so a fast hash is enough to make a stolen table useless. */
export const hashToken = (token: string) => hash('sha256', token);

export const newDigits = (length: number) => String(randomInt(10 ** length)).padStart(length, '0');

/** Without the characters that look alike. */
const READABLE = 'abcdefghjkmnpqrstuvwxyz23456789';

/** For reading aloud or writing down: "k7mq-x2ph-9rtw". */
export function newReadableSecret(groups: number): string {
  const character = () => READABLE.charAt(randomInt(READABLE.length));
  const group = () => Array.from({ length: 4 }, character).join('');
  return Array.from({ length: groups }, group).join('-');
}

/** Compares hashes, so that the time taken tells neither the secret's length nor how it begins. */
export const isSameSecret = (given: string, secret: string) =>
  timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(secret)));
