import { timingSafeEqual } from 'node:crypto';
import { hashToken } from './tokens.ts';

/** Compares hashes, so that the time taken tells neither the secret's length nor how it begins. */
export const isSameSecret = (given: string, secret: string) =>
  timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(secret)));
