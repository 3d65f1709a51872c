import Papa from 'papaparse';
import { expect } from 'vitest';
import { member } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { readFile } from '../../import/testing.ts';

// prettier-ignore
const ROWS = [
  ['timeOfBirth', 'रात्री ०९ वा. ४० मि.', '21:40'],
  ['timeOfBirth', 'सकाळी ८ वाजून १० मि.', '08:10'],
  ['timeOfBirth', 'दुपारी २:१० मि.', '14:10'],
  ['timeOfBirth', 'शुक्रवार सकाळी 8 वाजता', '08:00'],
  ['timeOfBirth', 'दु.२. वा.१५.मि', '14:15'],
  ['timeOfBirth', 'सायं.६ वा.२० मि.', '18:20'],
  ['timeOfBirth', 'स. ७.३०', '07:30'],
  ['timeOfBirth', 'रात्रि 10:30 बजे', '22:30'],
  ['timeOfBirth', 'सायंकाल 6:15', '18:15'],
  ['timeOfBirth', 'सुबह 6 बजकर 20 मिनट', '06:20'],
  ['dateOfBirth', 'गुरुवार दि. १८/०४/१९९६', '1996-04-18'],
  ['dateOfBirth', 'दि. १८/०४/१९९६', '1996-04-18'],
  ['dateOfBirth', '१८/०४/१९९६ (गुरुवार)', '1996-04-18'],
  ['height', `5' 4" (163 cm)`, 163],
  ['height', `5'4" (1.63 m)`, 163],
  ['height', '5 फूट 4 इंच.', 163],
  ['height', '5 फिट 4 इंच', 163],
  ['bloodGroup', 'B-positive', 'B+'],
  ['bloodGroup', 'A Possitive', 'A+'],
  ['bloodGroup', 'ओ निगेटीव्ह', 'O-'],
  ['rashi', 'कुम्भ', 'Kumbha'],
  ['rashi', 'मिन', 'Meena'],
  ['rashi', 'वृष', 'Vrishabha'],
  ['rashi', 'Singh', 'Simha'],
  ['rashi', 'Vrischika', 'Vrishchika'],
  ['nakshatra', 'उत्तरा (भाद्रपदा)', 'Uttara Bhadrapada'],
  ['nakshatra', 'उत्तर भाद्रपदा', 'Uttara Bhadrapada'],
  ['nakshatra', 'श्रवण १ ला चरण', 'Shravana', { pada: 1 }],
  ['nakshatra', 'मुळ', 'Mula'],
  ['nakshatra', 'पुर्वाषाढा', 'Purva Ashadha'],
  ['nakshatra', 'धनिष्टा', 'Dhanishta'],
  ['nakshatra', 'उत्तरा', 'उत्तरा'],
  ['education', 'B.Com, CA Inter', 'B.Com, CA Inter'],
  ['city', 'कोथरूड, पुणे', 'कोथरूड, पुणे'],
];

const flat = (details) => Object.assign({}, ...Object.values(details));

async function imported(...rows) {
  const [heading, ...cells] = rows;
  const lines = [[...heading, 'Mobile'], ...cells.map((row, at) => [...row, `900050000${at}`])];
  return (await readFile(Papa.unparse(lines))).rows.map(({ person }) => flat(person.details));
}

test('a save and an import read what biodatas write in the same way', async ({ site }) => {
  const asha = await member(site, 'incomplete');
  for (const [field, typed, value, more] of ROWS) {
    const userDetails = sampleDetails({ [field]: typed });
    const saved = flat((await asha.must('/user/updateUser', { userDetails })).userDetails);
    const expected = { [field]: value, ...more };
    expect.soft({ ...saved, height: saved.heightCm }, typed).toMatchObject(expected);
    expect.soft(await imported([field], [typed]), typed).toMatchObject([expected]);
  }
});

test("an import takes the religion from the caste's cell, and a date's order from beside a weekday", async () => {
  expect(
    await imported(
      ['Caste', 'DOB'],
      ['हिंदू मराठा (९६ कुळी)', 'Thursday 04/18/96'],
      ['Maratha', '05/06/1995 (Saturday)'],
    ),
  ).toEqual([
    { religion: 'Hindu', caste: 'हिंदू मराठा (९६ कुळी)', dateOfBirth: '1996-04-18' },
    { caste: 'Maratha', dateOfBirth: '1995-05-06' },
  ]);
});
