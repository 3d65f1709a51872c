import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { parsePhones } from '#shared/domain/input/phones.ts';
import { correctionsWorkbook } from './corrections-workbook.ts';
import { genderInCaption } from './reading/captions.ts';
import { stopsListing } from './reading/remarks.ts';
import { READ_OPTIONS, readFile, workbook } from './testing.ts';

const flat = ({ details, ...account }) => Object.assign(account, ...Object.values(details));
const peopleIn = async (file, options?) =>
  (await readFile(file, options)).rows.flatMap(({ person }) => (person ? flat(person) : []));
const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const named = (names) => names.split(' ').map((firstName) => ({ firstName }));

// prettier-ignore
test.each([
  ['titles.csv', named('गार्गी मीरा रेवा राहुल Omkar Reva Rahul Meera सुहास')],
  ['two-numbers.csv', [{ phones: ['9000081001', '9000081002'] }, { dateOfBirth: '1999-08-16' }]],
  ['headings.csv', [{ lastName: 'टेंभे', gender: 'Female', phones: ['9000081001'], education: 'B.Com.', income: 360_000, religion: 'Hindu', caste: 'हिंदू-मराठा' }]],
  ['form-answers.csv', [{ firstName: 'Omkar' }, { firstName: 'Gargi', city: 'Nashik' }]],
  ['date1904-one.xlsx', [{ dateOfBirth: '1996-04-18', paidUntil: '2027-06-30' }]],
  ['date1904-true.xlsx', [{ dateOfBirth: '1996-04-18', paidUntil: '2027-06-30' }]],
  ['cdata.xlsx', named('Gargi')],
  ['time-as-number.xlsx', ['10:30', '18:45', '18:30'].map((timeOfBirth) => ({ timeOfBirth }))],
])('reads %s', async (name, people) => {
  expect(await peopleIn(sample(name))).toMatchObject(people);
});

test.each([
  ['9000500001 9000500002', ['9000500001', '9000500002']],
  ['९०००५ ००००१,९०००५ ००००२', ['9000500001', '9000500002']],
  ['90005000019000500002', ['9000500001', '9000500002']],
  ['9000500001-9000500002', ['9000500001', '9000500002']],
  ['(020) 2445 0000 +91 90005 00001', ['9000500001', '02024450000']],
  ['वडील: 9000500001 (घर) 24450000', ['9000500001', '24450000']],
  ['+44 7700 900192\n9000500001 or 9000500001', ['+447700900192', '9000500001']],
  ['9000500001/02', ['9000500001'], false],
  ['900050000 9000500002', [], false],
])('%j holds %j', (text, phones, whole = true) => {
  expect(parsePhones(text)).toEqual({ phones, whole });
});

test.each([
  ['चि. सौ. कां. मीरा ढवळे', 'मीरा ढवळे', 'Female'],
  ['चि.राहुल किरवे बी.ई.', 'राहुल किरवे', 'Male'],
  ['Dr.(Mrs.) Reva Zende MBBS, MD', 'Reva Zende', 'Female'],
  ['MS REVA ZENDE', 'REVA ZENDE', 'Female'],
  ['Rahul Kirve B. Com', 'Rahul Kirve', undefined],
  ['Reva Zende D/o Suhas', 'Reva Zende', 'Female'],
  ['MS Kirve', 'MS Kirve', undefined],
  ['Ramesh M.S.', 'Ramesh M.S.', undefined],
  ['Kirve, B.E.', 'B.E. Kirve', undefined],
  ['Sri Devi Rao', 'Sri Devi Rao', undefined],
  ['श्रीकांत कुलकर्णी', 'श्रीकांत कुलकर्णी', undefined],
  ['Priya Kumari', 'Priya Kumari', undefined],
])('%s is %s', async (typed, name, gender) => {
  const { rows } = await readFile(
    Papa.unparse([
      ['Name', 'Mobile'],
      [typed, '9000500001'],
    ]),
  );
  expect([rows[0].name, flat(rows[0].person).gender]).toEqual([name, gender]);
});

test("surnames come first where the fathers' names show it", async () => {
  const file = 'नाव,वडिलांचे नाव,मोबाईल\nटेंभे कु. गार्गी वसंत,वसंत टेंभे,9000500001';
  expect(await peopleIn(file)).toMatchObject([
    { firstName: 'गार्गी', lastName: 'टेंभे', gender: 'Female' },
  ]);
});

test.each([
  ['Male', ['वर', 'वरांची यादी', 'मुले', 'Grooms 2026', 'BOYS', 'Bridegrooms', 'लड़कों की सूची', 'M']],
  ['Female', ['वधू', 'उपवर मुलींची यादी', 'शुभ वधू-वर सूचक केंद्र, वधूंची यादी', 'Female', 'लड़कियाँ']],
  [undefined, ['Sheet1', 'वधू-वर', 'Brides & Grooms', 'Brides wanted', 'वरळी', 'Members', 'नोव्हेंबर']],
])('the gender %s is in %j', (gender, captions) => {
  expect(captions.filter((caption) => genderInCaption(caption) !== gender)).toEqual([]);
});

test('a column counts for more than a caption, and a caption for more than a loose title', async () => {
  const file = await workbook({
    All: [
      ['Grooms'],
      ['Name', 'Mobile', 'Sex'],
      ['कु. ओंकार झेंडे', '9000500001'],
      ['Mrs Reva Zende', '9000500002'],
      ['Gargi Tembhe', '9000500003', 'F'],
      ['वधू यादी'],
      ['Kiran Kirve', '9000500004'],
      ['Mobile', 'Name'],
      ['9000500005', 'Meera Dhavle'],
    ],
  });
  const genders = async (options?) => (await peopleIn(file, options)).map(({ gender }) => gender);
  expect(await genders()).toEqual(['Male', undefined, 'Female', 'Female', undefined]);
  expect(await genders({ fill: ['all!gender=स्त्री'] })).toEqual([
    'Male',
    undefined,
    'Female',
    'Female',
    'Female',
  ]);
  expect((await readFile(file)).tables[1].missing.map(({ field }) => field)).toEqual([
    'dateOfBirth',
    'gender',
    'marriageStatus',
  ]);
});

test.each([
  [
    true,
    [
      'लग्न ठरले',
      'लग्न जमले आहे',
      'साखरपुडा झाला',
      'शादी हो गई',
      'Marriage fixed',
      'GOT MARRIED',
      'lagna tharle',
      'नोंदणी रद्द',
      'Do not show',
    ],
  ],
  [
    false,
    [
      'वडिलांना संध्याकाळी फोन करा',
      'G-1012 दाखवले - नकार',
      'अविवाहित',
      'Never married',
      'Unmarried',
      'Settled in USA',
      'Active',
    ],
  ],
])('it is %s that these stop a listing: %j', (stops, remarks) => {
  expect(remarks.filter((remark) => stopsListing(remark) !== stops)).toEqual([]);
});

test("a remark is found beside the name, in place of a date, and in the sheet's name", async () => {
  const headings = ['Name', 'Mobile', 'Paid till', 'Expectations'];
  const file = await workbook({
    Open: [
      headings,
      ['Asha (engaged)', '9000500001'],
      ['Mira', '9000500002', 'Closed'],
      ['Reva', '9000500003', null, 'Not married before; a married sister'],
    ],
    'लग्न झालेले': [headings, ['Gargi', '9000500004']],
  });
  expect((await peopleIn(file)).map(({ remark }) => remark)).toEqual([
    '(engaged)',
    'Closed',
    null,
    'लग्न झालेले',
  ]);
});

test.each([
  ['Name,Mobile', 'en'],
  ['नाव,मोबाईल', 'mr'],
  ['नाम,मोबाइल', 'hi'],
])('people under %s speak %s, unless the owner says otherwise', async (headings, language) => {
  const file = `${headings}\nAsha Rao,9000500001`;
  expect(await peopleIn(file)).toMatchObject([{ language }]);
  expect(await peopleIn(file, { peopleLanguage: 'hi' })).toMatchObject([{ language: 'hi' }]);
});

test.each([
  [
    1,
    'a corrected birthday',
    ',Gargi Tembhe,4/8/1996,9000500001',
    ',Gargi V. Tembhe,5/8/1996,9000500001',
  ],
  [1, 'another script', ',Gargi Tembhe,,9000500001', ',गार्गी टेंभे,,9000500002 / 9000500001'],
  [1, 'a new phone', 'G-7,Gargi Tembhe,,9000500001', 'g 07,Gargi Tembhe,,9000500002'],
  [
    1,
    'a second registration',
    '7,Gargi Tembhe,4/8/1996,9000500001',
    '90,Gargi Tembhe,4/8/1996,9000500001',
  ],
  [2, 'twins', ',Rohan Zende,4/8/1996,9000500001', ',Mohan Zende,4/8/1996,9000500001'],
  [2, 'cousins', ',Omkar Suhas Zende,,9000500001', ',Omkar Vasant Zende,,9000500001'],
  [2, 'namesakes', ',Omkar Zende,4/8/1996,9000500001', ',Omkar Zende,4/8/1996,9000500002'],
  [2, 'an old number used twice', '7,Omkar Zende,,9000500001', '7,Gargi Tembhe,,9000500002'],
  [
    0,
    'a later row that is refused',
    ',Gargi Tembhe,4/8/1996,9000500001',
    ',Gargi Tembhe,4/8/2016,9000500001',
  ],
])('%i go in of two rows with %s', async (count, _case, ...rows) => {
  expect(await peopleIn(['Reg no,Name,DOB,Mobile', ...rows].join('\n'))).toHaveLength(count);
});

test('the later row is taken, with what it leaves blank, and the difference is shown and kept', async () => {
  const { rows } = await readFile(
    'Name,Mobile,City,Height\nGargi,9000500001,Pune,5.4\nGargi,9000500001,Nashik,',
  );
  expect(rows[0]).toMatchObject({
    repeated: true,
    problems: [{ given: 'Row 3 is taken; City: Pune → Nashik' }],
  });
  expect(flat(rows[1].person)).toMatchObject({
    city: 'Nashik',
    height: 163,
    notes: ['City in an earlier row: Pune'],
  });
});

test('the workbook of corrections, brought back untouched, reads as the file did', async () => {
  const csv = `Brides
Name,Mobile,DOB,Height,Remarks
Asha Rao,9000500001,06/25/1995,5.1,_x0041_
Rao, Uma,9000500002,05/06/1995,5.4,@home
Mira Rao,9.0005E+09,05/06/1995,5.4,`;
  const from1904 = await workbook(
    {
      A: [
        ['Name', 'Mobile', 'DOB', 'Paid till', 'Birth time'],
        ['Asha', 9000500001, new Date('1995-06-05'), 45_290, { error: '#N/A' }],
      ],
    },
    (book) => (book.properties.date1904 = true),
  );
  for (const file of [Buffer.from(csv), from1904, sample('time-as-number.xlsx')]) {
    const once = await correctionsWorkbook(file, READ_OPTIONS);
    const twice = await correctionsWorkbook(once, { ...READ_OPTIONS, language: 'mr' });
    expect((await readFile(twice)).rows).toEqual((await readFile(file)).rows);
  }
});
