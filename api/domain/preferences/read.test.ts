import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RANKED_PREFERENCES } from '#shared/domain/preferences/fields.ts';
import { readRange, writeRange } from '#shared/domain/preferences/ranges.ts';
import { COUNTRIES } from '#shared/domain/places/countries.ts';
import { STATES } from '#shared/domain/states.ts';
import { SUGGESTIONS } from '#shared/domain/suggestions.ts';
import { readPreferences } from './read.ts';

const LAKH = 100_000;

function read(field, text) {
  const details = { personalDetails: { caste: 'Teli' }, partnerpreferences: { [field]: text } };
  const { preferences, unread } = readPreferences(details);
  return unread.includes(field) ? 'unread' : (preferences[field] ?? 'any');
}

// prettier-ignore
test.each([
  ['PPAge', ['24-28', '24 to 28 years', '२४ ते २८', '24 से 28 साल'], { min: 24, max: 28 }],
  ['PPAge', ['-30', 'up to 30', '३० वर्षांपर्यंत', '30 तक'], { max: 30 }],
  ['PPAnnualIncome', ['500000', '5 lakh or more', '5 LPA+', '5+ LPA', 'Above Rs. 5,00,000', 'min 5L', '500000-', '५ लाखांपेक्षा जास्त', 'किमान 5 लाख', '5 लाख किंवा जास्त', '5 लाख या अधिक', '5 लाख से ज़्यादा', 'कम से कम 5 लाख'], { min: 5 * LAKH }],
  ['PPAnnualIncome', ['5-8 lakh', '5 to 8 LPA', '5L - 8L', 'between 5 and 8 lakhs', '500000-800000', '५ ते ८ लाख', '5 से 8 लाख तक'], { min: 5 * LAKH, max: 8 * LAKH }],
  ['PPAnnualIncome', ['30k-50k per month', '30 to 50 thousand monthly'], { min: 360_000, max: 600_000 }],
  ['PPAnnualIncome', ['below 8 lakh', '8 लाख से कम', 'जास्तीत जास्त 8 लाख', '8 लाखांपर्यंत'], { max: 8 * LAKH }],
  ['PPAnnualIncome', ['5', 'well settled', '8-5 lakh', 'not below 5 lakh'], 'unread'],
  ['PPHeight', ['5 ft 2 in to 5 ft 8 in', '5.2-5.8', `5'2" - 5'8"`, '157-173 cm', '5 फूट 2 इंच ते 5 फूट 8 इंच', '5 फुट 2 इंच से 5 फुट 8 इंच'], { min: 157, max: 173 }],
  ['PPHeight', ['5.4', '5-4', '5.4+', 'taller than 5 ft 4 in', '५ फूट ४ इंचांपेक्षा जास्त'], { min: 163 }],
  ['PPHeight', ['5-5.6', `5'-5.6'`, '5 ft - 5.6 ft'], { min: 152, max: 168 }],
  ['PPHeight', ['5-6', '5-6 ft'], { min: 152, max: 183 }],
  ['PPHeight', ['tall', '5.12 or more'], 'unread'],
  ['PPCaste', ['Maratha, Kunbi', 'maratha/kunabi', 'मराठा किंवा कुणबी', 'मराठा या कुनबी', 'Only Maratha or Kunbi'], ['Maratha', 'Kunbi']],
  ['PPCaste', ['96 Kuli Maratha'], ['96 Kuli', 'Maratha']],
  ['PPCaste', ['Hindu Leva Patil'], ['Leva Patil']],
  ['PPCaste', ['Maratha (any)', 'Maratha, any sub-caste'], ['Maratha']],
  ['PPCaste', ['Same caste', 'same as ours', 'same caste as mine', 'स्वजातीय'], ['Teli']],
  ['PPCaste', ['Caste no bar', 'Maratha or any', 'जातीची अट नाही', 'जाति बंधन नहीं', 'Any caste', 'All castes', 'Maratha or any other', 'Inter caste ok', 'आंतरजातीय चालेल'], 'any'],
  ['PPCaste', ['Any except Mali', 'माळी नको', 'Hindu', 'OBC', 'Open category', 'from a good and very well educated family background'], 'unread'],
  ['PPReligion', ['Hindu, No religion'], ['Hindu', 'No religion']],
  ['PPResidingCity', ['Pune, Bombay', 'Pune, Mumbai, Maharashtra', 'पुणे / मुंबई', 'Near Pune or Mumbai'], ['Pune', 'Mumbai']],
  ['PPResidingCity', ['Navi Mumbai', 'नवी मुंबई'], ['Navi Mumbai']],
  ['PPResidingCity', ['Wai', 'वाई'], ['Wai']],
  ['PPResidingCity', ['Wadgaon'], ['wadgaon']],
  ['PPResidingCity', ['Anywhere in Maharashtra', 'Pune or anywhere in Maharashtra', 'Western Maharashtra', 'Vidarbha'], 'unread'],
  ['PPResidingCity', ['not Mumbai', 'Anything but Mumbai', 'Out of Mumbai', 'Mumbai ke alawa', 'मुंबई वगळून', 'मुंबईबाहेर'], 'unread'],
  ['PPResidingState', ['MH & Goa', 'महाराष्ट्र आणि गोवा', 'Anywhere in Maharashtra, Goa'], ['Maharashtra', 'Goa']],
  ['PPEducation', ['Graduate', 'Any graduate', 'Graduate or above', 'B.Com. and above', 'किमान पदवीधर', 'स्नातक', 'ग्रॅज्युएट', 'Should be a graduate', 'Has to be a graduate', 'Graduate (any)'], ['Graduate']],
  ['PPEducation', ['Postgraduate', 'post graduate', 'पदव्युत्तर पदवी', 'स्नातकोत्तर'], ['Postgraduate']],
  ['PPEducation', ['Engineer or doctor', 'इंजिनिअर / डॉक्टर', 'Engineering, Medicine'], ['Engineering', 'Medicine']],
  ['PPEducation', ['BE/MBA', 'B. E., M.B.A.', 'बी.ई. किंवा एमबीए'], ['B.E.', 'MBA']],
  ['PPEducation', ['12th or above', 'at least HSC'], ['12th or above']],
  ['PPEducation', ['Well educated', 'up to graduate', '12th or below', 'Graduate to post graduate'], 'unread'],
  ['PPResidingCountry', ['India, USA', 'भारत किंवा अमेरिका', 'Indian or US'], ['India', 'United States']],
  ['PPResidingCountry', ['India or abroad', 'NRI', 'not USA', 'भारत किंवा परदेशात'], 'unread'],
  ['PPOccupation', ['Doctor or government job', 'डॉक्टर, सरकारी नोकरी'], ['Doctor', 'Government service']],
  ['PPOccupation', ['well settled', 'शेतकरी नको'], 'unread'],
])('%s written as %j', (field, texts, expected) => {
  for (const text of texts) expect.soft(read(field, text), text).toEqual(expected);
});

test('"any" is understood in every free-text field and language', () => {
  const ways = [
    'Any',
    'NA',
    '-',
    "Doesn't matter",
    'No preference',
    'कोई भी',
    'कोणतीही चालेल',
    'अट नाही',
  ];
  for (const field of [
    'PPAnnualIncome',
    'PPHeight',
    'PPCaste',
    'PPEducation',
    'PPResidingState',
    'PPResidingCity',
  ]) {
    for (const text of ways) expect.soft(read(field, text), `${field} ${text}`).toBe('any');
  }
});

test('whatever the form writes is read back as it was chosen', () => {
  const lists = {
    PPReligion: SUGGESTIONS.religion,
    PPCaste: SUGGESTIONS.caste,
    PPMotherTongue: SUGGESTIONS.motherTongue,
    PPEducation: SUGGESTIONS.education,
    PPSubCaste: SUGGESTIONS.subCaste,
    PPOccupation: SUGGESTIONS.occupation,
    PPResidingCountry: COUNTRIES,
    PPResidingState: STATES,
  };
  for (const [field, values] of Object.entries(lists)) {
    expect(read(field, values.join(', '))).toEqual(values);
  }
  const figures = {
    PPAge: fc.integer({ min: 18, max: 75 }),
    PPHeight: fc.integer({ min: 48, max: 84 }).map((inches) => Math.round(inches * 2.54)),
    PPAnnualIncome: fc.integer({ min: 1, max: 400 }).map((steps) => steps * 25_000),
  };
  for (const [field, figure] of Object.entries(figures)) {
    const ranges = fc
      .record({ min: figure, max: figure }, { requiredKeys: [] })
      .filter(({ min, max }) => !(min > max));
    fc.assert(
      fc.property(ranges, (range) => {
        expect(readRange(field, writeRange(field, range))).toEqual(range);
      }),
      { seed: 701, numRuns: 150 },
    );
  }
});

test('no text makes the reading fail', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...RANKED_PREFERENCES),
      fc.string({ unit: 'binary' }),
      (field, text) => {
        expect(() => read(field, text)).not.toThrow();
      },
    ),
    { seed: 701, numRuns: 300 },
  );
});
