import { createHmac } from 'node:crypto';

/**
 * Keyed hashes that outlive a key. What was hashed is gone, so a new key hashes the old digest,
 * and a number in front says how many times that has been done.
 */
export interface LastingDigests {
  of(text: string): string;
  /** Every form in which the text's digest may be stored, since some may not be renewed yet. */
  forms(text: string): string[];
  /** Brings a stored digest under the present key. */
  renew(stored: string): string;
}

export const hmac = (text: string, key: Buffer) =>
  createHmac('sha256', key).update(text).digest('hex');

/** `keys` has one for every key that the site has had, first to last. */
export function lastingDigests(keys: readonly Buffer[]): LastingDigests {
  const written = (hash: string, renewals: number) => (renewals ? `${renewals}.${hash}` : hash);
  const under = (count: number, text: string) =>
    written(keys.slice(0, count).reduce(hmac, text), count - 1);
  return {
    of: (text) => under(keys.length, text),
    forms: (text) => keys.map((_, index) => under(index + 1, text)),
    renew(stored) {
      const [hash = '', renewals = '0'] = stored.split('.').reverse();
      return written(keys.slice(Number(renewals) + 1).reduce(hmac, hash), keys.length - 1);
    },
  };
}
