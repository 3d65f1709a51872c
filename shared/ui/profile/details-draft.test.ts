import { expect, it } from 'vitest';
import { collisionsOf, draftOf } from './details-draft.ts';

const family = (gotra, devak = 'Kadamba') => ({ familyDetails: { gotra, devak } });
const typed = { familyDetails: { gotra: 'Kashyap' } };
const draft = draftOf(typed, family('Garga'));

it('keeps only what was typed, and what it was typed over', () => {
  expect(draft).toEqual({ ...typed, typedOver: { familyDetails: { gotra: 'Garga' } } });
  expect(draftOf(undefined, family('Garga'))).toBeUndefined();
});

it.each([
  ['nothing has changed', family('Garga'), []],
  ['another field has changed', family('Garga', 'Vad'), []],
  ['the same was saved elsewhere', family('Kashyap'), []],
  ['something else was saved elsewhere', family('Atri'), ['familyDetails.gotra']],
  ['the field was emptied elsewhere', family(null), ['familyDetails.gotra']],
])('finds the collisions when %s', (_, saved, collisions) => {
  expect(collisionsOf(draft, saved)).toEqual(collisions);
});

it('keeps a collision that has not been seen while more is typed', () => {
  const more = { familyDetails: { gotra: 'Kashyap', devak: 'Vad' } };
  const saved = family('Atri');
  expect(collisionsOf(draftOf(more, saved, draft), saved)).toEqual(['familyDetails.gotra']);
  expect(collisionsOf(draftOf(more, saved), saved)).toEqual([]);
});

it('finds none in a time typed in another language, or in a draft from 0.3', () => {
  const saved = { personalDetails: { timeOfBirth: '18:30' } };
  const inMarathi = draftOf({ personalDetails: { timeOfBirth: 'सकाळी 7' } }, saved);
  expect(collisionsOf(inMarathi, saved)).toEqual([]);
  expect(collisionsOf(typed, family('Atri'))).toEqual([]);
});
