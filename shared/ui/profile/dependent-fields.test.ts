import { describe, expect, it } from 'vitest';
import { placeOfQuarter } from '#shared/domain/horoscope/quarters.ts';
import { followBirth, followPinCode, moonValues } from './dependent-fields.ts';

describe('the district', () => {
  const [pune, nashik, satara] = ['Pune', 'Nashik', 'Satara'].map((district) => ({
    district,
    state: 'Maharashtra',
  }));
  const saved = { code: '411038', district: 'Pune' };

  it('is cleared by a new PIN code before the look-up answers, and filled in after', () => {
    const asked = followPinCode(saved, '422003', 'Pune');
    expect(asked).toMatchObject({ clear: true, place: undefined });
    expect(followPinCode(asked.pairing, '422003', '', [nashik]).place).toBe(nashik);
  });

  it('stays while the code is half typed, and when the same code comes back', () => {
    const half = followPinCode(saved, null, 'Pune');
    expect(half.clear).toBe(false);
    expect(followPinCode(half.pairing, '411038', 'Pune').clear).toBe(false);
  });

  it('stays when a person typed it', () => {
    const { clear, place } = followPinCode(saved, '422003', 'Ozar', [nashik]);
    expect({ clear, place }).toEqual({ clear: false, place: undefined });
  });

  it('follows the next code once a typed one has agreed with its own', () => {
    const { pairing } = followPinCode({ code: null }, '422003', 'Nashik', [nashik]);
    expect(followPinCode(pairing, '411038', 'Nashik', [pune]).place).toBe(pune);
  });

  it('is left to choose among several, unless the old one is among them', () => {
    expect(followPinCode(saved, '415001', 'Pune', [satara, nashik]).place).toBeUndefined();
    expect(followPinCode(saved, '412801', 'Pune', [satara, pune]).place).toBe(pune);
  });
});

describe('the horoscope', () => {
  const [first, second, third] = [10, 11, 12].map(placeOfQuarter);
  const filledIn = moonValues(first);

  it('is only suggested at first', () => {
    expect(followBirth(undefined, first, moonValues())).toEqual({ suggestion: first });
  });

  it('follows the birth once it was filled in from it', () => {
    expect(followBirth(first, second, filledIn).changes).toEqual(moonValues(second));
  });

  it('stays as the family gave it', () => {
    const own = moonValues(third);
    expect(followBirth(first, second, own).changes).toBeUndefined();
    expect(followBirth(first, { ...second, possible: [second] }, own).changes).toBeUndefined();
  });

  it('stays without a time of birth while the day allows it', () => {
    const day = { ...second, possible: [first, second] };
    expect(followBirth(first, day, filledIn)).toEqual({ suggestion: first });
  });

  it('is emptied when the day rules it out, and the member still takes part', () => {
    const day = { ...second, possible: [second, third] };
    const changes = { gunaMilan: 'yes', rashi: '', nakshatra: '', pada: '' };
    expect(followBirth(first, day, filledIn)).toEqual({ changes });
  });
});
