import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { meaningOf } from './reading/headings.ts';
import { readFile, workbook } from './testing.ts';

const withMobiles = (heading, cells) => [
  [heading, 'Mobile'],
  ...cells.map((cell, at) => [cell, `900050000${at + 1}`]),
];

/** For each row: the field's value, or how it was turned down. */
async function outcomes(file, field, options?) {
  return (await readFile(file, options)).rows.map(({ person, problems }) => {
    if (!person) return 'refused';
    const groups = Object.values(person.details);
    return problems.length > 0 ? 'noted' : Object.assign(person, ...groups)[field];
  });
}

// prettier-ignore
test.each([
  ['DOB', 'dateOfBirth', ['05/06/1995', '५ जून १९९५', '05-Jun-95', '5/6/95', '34855'], Array(5).fill('1995-06-05')],
  ['DOB', 'dateOfBirth', ['06/25/1995', '05/06/1995'], ['1995-06-25', '1995-05-06']],
  ['DOB (mm/dd/yyyy)', 'dateOfBirth', ['05/06/1995'], ['1995-05-06']],
  ['DOB', 'dateOfBirth', ['06/25/1995', '25/06/1995', '05/06/1995'], ['1995-06-25', '1995-06-25', 'noted']],
  ['DOB', 'dateOfBirth', ['31/02/1995', '1995', '11/03/2009', '10/03/2009', '1/1/2030', '2015'], ['noted', 'noted', 'refused', '2009-03-10', 'noted', 'refused']],
  ['Age', 'notes', ['17', '26 yrs'], ['refused', ['Age: 26 yrs']]],
  ['Valid upto', 'paidUntil', ['31-12-28', 'Lifetime', '-', '31/12/2207', '31/12/1927'], ['2028-12-31', 'untilMarriage', null, 'noted', 'noted']],
  ['Height', 'height', ['5.1', '5.11', '5.4', '५ फूट ४ इंच', '1.63 m', '54'], ['noted', 180, 163, 163, 163, 'noted']],
  ['Height', 'height', ['5.1', '5.10'], [155, 178]],
  ['Height', 'height', ['5.40', '5.10'], [163, 'noted']],
  ['Height (inches)', 'height', ['64', '5.4'], [163, 163]],
  ['Weight (lbs)', 'weight', ['132', '६२ किलो'], [60, 62]],
  ['Weight', 'weight', ['7.25E+01'], [73]],
  ['Income', 'income', ['₹ 7,50,000/-', '7.5 LPA', '7.5', '5-8 lakh', '1.2E+06', '0'], [750_000, 750_000, 'noted', 'INR 500000-800000', 'noted', 0]],
  ['Income (in lakhs)', 'income', ['7.5', '750000'], [750_000, 750_000]],
  ['पगार', 'income', ['45000 pm', '12 LPA', '8 लाख', '$120k', '45000', '1.2 lakh', 'AED 18000'], [540_000, 1_200_000, 800_000, 'USD 120000', 'noted', 'noted', 'noted']],
  ['पत्ता', 'city', ['1, Kothrud, Pune 411038', 'Camp, नाशिक, Maharashtra - ४२२ ००१', 'Wadgaon, Dist. Pune', '4, Pune Road'], ['Pune', 'नाशिक', undefined, undefined]],
  ['Address', 'pincode', ['Pune 411 038', 'Ring 9000411038', 'Plot 411038, Lane 2'], ['411038', undefined, undefined]],
  ['Mobile 2', 'phones', ['9000500123, 020/24450000'], [['9000500001', '9000500123', '02024450000']]],
  ['मासिक उत्पन्न', 'income', ['50000', '50k per month', '6 LPA'], [600_000, 600_000, 600_000]],
  ["Father's Mob. No.", 'fatherMobileNumber', ['9.000500123E+09', '9000500123.0', '="09000500123"', "'+91 90005 00123", '9,000,500,123'], Array(5).fill('9000500123')],
  ["Father's Mob. No.", 'fatherMobileNumber', ['9.0005E+09', '919001000000', '9000500123 / 9000500124', '020-24450000'], ['noted', 'noted', '9000500123', '02024450000']],
  ["Father's Mob. No.", 'fatherMobileNumber', ['9000510000', '9000520000', '9000500123'], ['noted', 'noted', '9000500123']],
  ['Sex', 'gender', ['M', 'FEMALE', 'स्त्री', 'महिला', 'वर', '2'], ['Male', 'Female', 'Female', 'Female', 'Male', 'noted']],
  ['Status', 'marriageStatus', ['Unmarried', 'घटस्फोटित', 'विधवा', 'Married'], ['Single', 'Divorced', 'Widowed', 'refused']],
  ['Blood Grp', 'bloodGroup', ['b+', 'O +ve', 'AB negative', 'बी+'], ['B+', 'O+', 'AB-', 'B+']],
  ['Manglik', 'mangal', ['No', 'नाही', 'होय'], ['no', 'no', 'yes']],
  ['Caste', 'caste', ['मराठा', '96 Kuli Maratha', '???'], ['Maratha', '96 Kuli Maratha', 'noted']],
  ['Birth time', 'timeOfBirth', ['संध्याकाळी ६:३०', '6:30', '18.3', '18.05', '6.3'], ['18:30', 'noted', '18:30', '18:05', 'noted']],
  ['Name', 'firstName', ['Patil, Asha', 'कु. आशा पाटील', 'A K Patil', 'Asha'], ['Asha', 'आशा', 'A', 'Asha']],
  ['भाषा', 'language', ['Marathi', 'हिन्दी', 'Tamil'], ['mr', 'hi', 'noted']],
  ['E-mail ID', 'email', [' Asha.K@Example.COM ', 'asha.k@example.com', 'N/A', 'asha@'], ['asha.k@example.com', 'asha.k@example.com', null, 'noted']],
])('%s gives %s from %j', async (heading, field, cells, expected) => {
  expect(await outcomes(Papa.unparse(withMobiles(heading, cells)), field)).toEqual(expected);
});

test.each([
  ['Name / नाव', 'fullName'],
  ['NAME OF THE CANDIDATE', 'fullName'],
  ['Name of father', 'fatherName'],
  ['Father’s No.', 'fatherMobileNumber'],
  ['WhatsApp No', 'mobileNumber'],
  ['Mobile No. 2', 'otherPhone'],
  ['Contact (alternate)', 'otherPhone'],
  ['दुसरा मोबाईल नं.', 'otherPhone'],
  ['No. of brothers', 'numOfBrothers'],
  ['Name (reference)', undefined],
  ["Father's occupation", 'fatherOccupation'],
  ["Brother's occupation", undefined],
  ['Family income', undefined],
  ['Sr. No.', 'ignore'],
  ['Reg. No.', 'oldNumber'],
])('the heading %s means %s', (heading, meaning) => {
  expect(meaningOf(heading)).toBe(meaning);
});

test('dates that Excel may have swapped are left out until someone says which way they go', async () => {
  const file = await workbook({ A: withMobiles('DOB', [new Date('1995-05-06'), '25/06/1995']) });
  const days = (dates?) => outcomes(file, 'dateOfBirth', { dates });
  expect(await days()).toEqual(['noted', '1995-06-25']);
  expect(await days('swapped')).toEqual(['1995-06-05', '1995-06-25']);
  expect(await days('dayFirst')).toEqual(['1995-05-06', '1995-06-25']);
});

test('a stray date does not hide a swap, and each column is judged for it', async () => {
  async function lastPaidUntil(paidUntil, dates?) {
    const born = [
      ...Array(10).fill(new Date('1995-05-06')),
      new Date('1995-06-25'),
      '05.06.1995',
      '25/06/1995',
    ];
    const rows = born.map((day, at) => [day, new Date(paidUntil(at)), String(9_000_500_101 + at)]);
    const file = await workbook({ A: [['DOB', 'Paid till', 'Mobile'], ...rows] });
    expect((await outcomes(file, 'dateOfBirth', { dates }))[0]).toBe(
      dates ? '1995-06-05' : 'noted',
    );
    return (await outcomes(file, 'paidUntil', { dates })).at(-1);
  }
  const typedAsFirstOfApril = () => '2028-01-04';
  expect(await lastPaidUntil(typedAsFirstOfApril)).toBe('noted');
  expect(await lastPaidUntil(typedAsFirstOfApril, 'swapped')).toBe('2028-04-01');
  const workedOut = (at) => (at % 2 ? '2028-01-24' : '2028-01-04');
  expect(await lastPaidUntil(workedOut)).toBe('2028-01-04');
  expect(await lastPaidUntil(workedOut, 'swapped')).toBe('2028-01-04');
});

test("a workbook's text keeps 5.1 and 5.10 apart, and a height that became a date is noted", async () => {
  const file = await workbook({
    A: withMobiles('Height', ['5.1', '5.10', new Date('2026-04-05')]),
  });
  expect(await outcomes(file, 'height')).toEqual([155, 178, 'noted']);
});

test('each refused row has its cause', async () => {
  const { rows } = await readFile(
    `Name,Gender,DOB,Mobile
Ram Rao,M,01/01/2007,9000500001
Sita Rao,F,01/01/2007,9000500002
Mira Rao,F,,9.0005E+09
,F,,9.0005E+09
Pune Branch,,,
Rao, Uma,F,,9000500003`,
  );
  expect(rows.map(({ person, problems }) => (person ? 'read' : problems[0].cause))).toEqual([
    expect.stringContaining('21'),
    'read',
    'read',
    expect.stringContaining('neither a name nor a phone number'),
    expect.stringContaining('may be a subheading'),
    expect.stringContaining('more cells than there are headings'),
  ]);
});

test('"Name" beside "Surname" is the rest of the name', async () => {
  const file = 'Name,Surname,Mobile\nAsha Ram,Patil,9000500001\nPatil Asha Ram,Patil,9000500002';
  for (const { person } of (await readFile(file)).rows) {
    expect(person.details).toEqual({
      personalDetails: { firstName: 'Asha', middleName: 'Ram', lastName: 'Patil' },
    });
  }
});
