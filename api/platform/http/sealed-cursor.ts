import type { Scope } from '../services.ts';
import { invalidField } from './api-error.ts';

// For a list that is ordered by something its reader may not see. A cursor that could be read or
// made up would give that value away. `order` keeps one order's cursor out of another.

export function sealCursor({ vault }: Scope, order: string, place: number[]): string {
  // Padded to a fixed width, so that its length reveals nothing.
  const bytes = Buffer.alloc(place.length * 8);
  place.forEach((value, index) => bytes.writeDoubleBE(value, index * 8));
  return vault.seal(bytes, `cursor ${order}`).toString('base64url');
}

export function openCursor({ vault }: Scope, order: string, cursor: string): number[] {
  try {
    const bytes = vault.open(Buffer.from(cursor, 'base64url'), `cursor ${order}`);
    return Array.from({ length: bytes.length / 8 }, (_, index) => bytes.readDoubleBE(index * 8));
  } catch {
    throw invalidField('cursor', 'invalid');
  }
}
