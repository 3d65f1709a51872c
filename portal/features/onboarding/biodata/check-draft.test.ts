import { expect, test } from 'vitest';
import { DETAILS_GROUPS } from '#shared/profile/fields.ts';
import { draftOf } from '#shared/ui/profile/details-draft.ts';
import { changedValues, formValues, withChanges } from '#shared/ui/profile/form-values.ts';
import { additions, answersAsTyped, withStartingState } from '#shared/ui/reading/read-values.ts';
import { checkDraft } from './check-draft.ts';

const BIODATA = {
  personalDetails: { firstName: 'Rutuja', lastName: 'Ghorpade', bornPlace: 'Wai' },
  addressDetails: { city: 'Indore' },
};

/** The page's values as it opens, and a way to type into it. `drafts` are the typed steps'. */
function open(drafts, saved = {}) {
  const blank = formValues(DETAILS_GROUPS, saved, 'en');
  const store = checkDraft(
    (group) => ({ read: () => drafts[group], write: (draft) => (drafts[group] = draft) }),
    additions(answersAsTyped(BIODATA, 'en'), answersAsTyped(saved, 'en')),
    blank,
  );
  const values = withChanges(blank, store.read());
  const type = (typed) =>
    store.write(draftOf(changedValues(blank, withChanges(values, typed)), saved));
  return { values, type };
}

test('a biodata fills only what is neither saved nor typed', () => {
  const drafts = { personalDetails: { personalDetails: { firstName: 'Rutu' } } };
  const { values } = open(drafts, { personalDetails: { bornPlace: 'Satara' } });
  expect(values.personalDetails).toMatchObject({
    firstName: 'Rutu',
    lastName: 'Ghorpade',
    bornPlace: 'Satara',
  });
});

test('an address that names no state is not given the usual one, until it is chosen', () => {
  const drafts = {};
  expect(open(drafts).values.addressDetails?.state).toBe('');
  open(drafts).type({ addressDetails: { state: 'Maharashtra' } });
  expect(open(drafts).values.addressDetails?.state).toBe('Maharashtra');
});

test('the usual state stays beside a place that was typed before the biodata was read', () => {
  const stateAfter = (addressDetails) =>
    open({ addressDetails: withStartingState({ addressDetails }) }).values.addressDetails?.state;
  expect(stateAfter({ pincode: '411038' })).toBe('Maharashtra');
  expect(stateAfter({ city: 'Panaji', state: 'Goa' })).toBe('Goa');
  expect(stateAfter({ address: '12 Gulmohar Lane' })).toBe('');
});

test('the typed steps get what was typed, and nothing that was read', () => {
  const drafts = { personalDetails: { personalDetails: { lastName: 'Ghorpade' } } };
  open(drafts).type({ basicDetails: { weight: null } });
  expect(JSON.parse(JSON.stringify(drafts))).toEqual({
    personalDetails: {
      personalDetails: { lastName: 'Ghorpade' },
      typedOver: { personalDetails: { lastName: '' } },
    },
    basicDetails: { basicDetails: { weight: null }, typedOver: { basicDetails: { weight: '' } } },
  });
});

test('a value that was emptied stays empty', () => {
  const drafts = {};
  open(drafts).type({ personalDetails: { bornPlace: '' } });
  expect(open(drafts).values.personalDetails?.bornPlace).toBe('');
});
