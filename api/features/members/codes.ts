import { hash } from 'node:crypto';
import type { Diet, Mangal, MarriageStatus } from '#shared/domain/choices.ts';
import { memoize } from '#shared/domain/memoize.ts';
import { termKey } from '#shared/domain/terms.ts';

// These codes are stored: never change one.

export const MARRIAGE_CODES: Record<MarriageStatus, number> = {
  Single: 1,
  Married: 2,
  Widowed: 3,
  Divorced: 4,
  Separated: 5,
};

export const DIET_CODES: Record<Diet, number> = {
  vegetarian: 1,
  eggetarian: 2,
  nonVegetarian: 3,
  vegan: 4,
  jain: 5,
};

export const MANGAL_CODES: Record<Mangal, number | null> = {
  no: 1,
  yes: 2,
  partial: 3,
  unknown: null,
};

/** The filters on text. A listing holds a hash of each one's normalised key. */
export type Term = 'religion' | 'caste' | 'motherTongue' | 'education' | 'state' | 'city';

const coders: Partial<Record<Term, (text: string) => number>> = {};

/** 48 bits of a hash: among 100,000 different terms, two collide once in 50,000 sites. */
export function termCode(term: Term, text: string | null | undefined): number | null {
  if (!text) return null;
  coders[term] ??= memoize((name) =>
    hash('sha256', term === 'state' ? name : termKey(term, name), 'buffer').readUIntBE(0, 6),
  );
  return coders[term](text);
}

/** 1995-06-05 as 19950605. */
export const dayCode = (day: string) => Number(day.replaceAll('-', ''));
