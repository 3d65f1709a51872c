import fc from 'fast-check';
import JSZip from 'jszip';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { MEANINGS, meaningLabelKey } from '#shared/contracts/records/import-report.ts';
import { CONSOLE_LIMITS } from '#shared/domain/import.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { textsIn } from '#api/platform/texts.ts';
import { meaningOf } from './reading/headings.ts';
import { templateWorkbook } from './template.ts';
import { readFile, workbook } from './testing.ts';

const flat = ({ details, ...account }) => Object.assign(account, ...Object.values(details));
const peopleIn = async (file, options?) =>
  (await readFile(file, options)).rows.map((row) => row.person && flat(row.person));

const ROWS = [
  ['Name', 'Mobile No.', 'D.O.B.', 'Height', 'Address'],
  ['Asha D’Souza', '9000500001', '25/06/1995', '5’4”', '12, Café Lane'],
  ['Nikhil Ram Joshi', '9000500002', '05/06/1990', '178 cm', 'Pune; west'],
];
const PEOPLE = [
  { lastName: 'D’Souza', dateOfBirth: '1995-06-25', height: 163, address: '12, Café Lane' },
  { middleName: 'Ram', phones: ['9000500002'], dateOfBirth: '1990-06-05', height: 178 },
];
const csv = (rows = ROWS, options = {}) => Papa.unparse(rows, options);
const windows1252 = (text) =>
  Buffer.from(text.replaceAll('’', '\x92').replaceAll('”', '\x94'), 'latin1');
const [HEAD, ASHA, NIKHIL] = ROWS;
const UNTIDY = [
  ['Shubh Vivah Kendra, phone 9000500099'],
  [],
  ...[HEAD, ASHA, [], HEAD, NIKHIL, ['Total', '2']].map((row) => ['', ...row]),
];

test.each([
  ['commas', csv()],
  ['semicolons', csv(ROWS, { delimiter: ';' })],
  ['pipes and old Mac line ends', csv(ROWS, { delimiter: '|', newline: '\r' })],
  ['a sep= line', `sep=;\r\n${csv(ROWS, { delimiter: ';', newline: '\r\n' })}`],
  ['a byte-order mark', `\uFEFF${csv(ROWS, { quotes: true })}`],
  ['Unicode text', Buffer.from(`\uFEFF${csv(ROWS, { delimiter: '\t' })}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(csv(), 'utf16le').swap16()],
  ['the same under a Marathi title', Buffer.from(`सदस्यनोंदणीयादी\r\n${csv()}`, 'utf16le')],
  ['NUL characters after a name', csv().replace('Souza', 'Souza\0').replace('Joshi', 'Joshi\0\0')],
  ['a space after each comma', csv().replaceAll(/,(?! )/g, ', ')],
  ['a long title above semicolons', 'Our members\n'.repeat(12) + csv(ROWS, { delimiter: ';' })],
  ['Windows-1252', windows1252(csv())],
  ['a title, gaps, repeated headings and a total', csv(UNTIDY)],
  ['the same in a workbook', workbook({ Members: UNTIDY, Notes: [['Call on Monday']] })],
  ['a second table in another order', csv([HEAD, ASHA, HEAD.toReversed(), NIKHIL.toReversed()])],
  ['Marathi headings', csv([['नाव', 'मोबाईल नं.', 'जन्म तारीख', 'उंची', 'पत्ता'], ASHA, NIKHIL])],
  ['Hindi headings', csv([['नाम', 'फ़ोन नंबर', 'जन्म तिथि', 'कद', 'पता'], ASHA, NIKHIL])],
])('reads %s', async (_name, file) => {
  expect(await peopleIn(await file)).toMatchObject(PEOPLE);
});

test('one NUL character near the start is not taken for UTF-16', async () => {
  expect(await peopleIn('Name,Mobile\nAsha\0,9000500001')).toMatchObject([{ firstName: 'Asha' }]);
});

test('numbers rows as the spreadsheet does, and names those that it passes over', async () => {
  const { tables, rows } = await readFile(csv(UNTIDY.with(3, ['', ...ASHA.with(4, 'Two\nlines')])));
  expect(rows.map(({ row }) => row)).toEqual([4, 7]);
  expect(tables).toMatchObject([{ headingRow: 3, passedOver: [1, 6, 8] }]);
});

test('reads what only a workbook has, in either date system', async () => {
  for (const date1904 of [false, true]) {
    const file = await workbook(
      {
        Brides: [
          ['Name', 'Mobile', 'Email', 'DOB', 'Paid till', 'Birth time', 'Income', 'Height', 'City'],
          [
            { richText: [{ text: 'Asha ', font: { bold: true } }, { text: 'Patil' }] },
            919000500001,
            { text: 'Asha@Example.com', hyperlink: 'mailto:asha@example.com' },
            new Date('1995-06-05'),
            date1904 ? 45_290 : 46_752,
            0.770_833_333_333_333_4,
            { formula: '50000*12', result: 600_000 },
            5.1,
            { error: '#N/A' },
          ],
          ['Meera Rao', 9000500002, null, null, { formula: 'TODAY()+365' }],
        ],
        'Left & gone': [
          ['Name', 'Mobile'],
          ['Old Member', 9000500003],
        ],
      },
      (book) => {
        book.properties.date1904 = date1904;
        book.getWorksheet('Left & gone').state = 'hidden';
      },
    );
    const { rows, tables } = await readFile(file);
    expect(flat(rows[0].person)).toMatchObject({
      lastName: 'Patil',
      phones: ['9000500001'],
      email: 'asha@example.com',
      dateOfBirth: '1995-06-05',
      paidUntil: '2027-12-31',
      timeOfBirth: '18:30',
      income: 600_000,
      notes: ['Height: 5.1', 'City: #N/A'],
    });
    expect(rows[1]).toMatchObject({
      person: { paidUntil: null },
      problems: [{ column: 'Paid till' }],
    });
    expect(tables.map(({ skipped }) => skipped)).toEqual([null, 'hidden']);
    expect(await peopleIn(file, { sheets: ['left & gone'] })).toMatchObject([{ firstName: 'Old' }]);
  }
});

test('reads cells with no address, and ISO dates and times', async () => {
  const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const rows = `<row>${['Name', 'City', 'Mobile', 'DOB', 'Birth time'].map(text).join('')}</row>
    <row r="4">${text('Asha')}<c r="C4"><v>9000500001</v></c>
    <c t="d"><v>1995-06-05T00:00:00</v></c><c t="d"><v>18:30:00</v></c></row>`;
  const zip = await JSZip.loadAsync(await workbook({ A: [['x']] }));
  zip.file('xl/worksheets/sheet1.xml', `<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  const [{ row, person }] = (await readFile(await zip.generateAsync({ type: 'nodebuffer' }))).rows;
  expect([row, flat(person)]).toMatchObject([
    4,
    { phones: ['9000500001'], dateOfBirth: '1995-06-05', timeOfBirth: '18:30' },
  ]);
});

test("every label of ours means its own field, and the template's columns are all known", async () => {
  for (const language of LANGUAGES) {
    const t = textsIn(language);
    const meanings = MEANINGS.filter((meaning) => meaning !== 'ignore');
    expect(meanings.map((meaning) => meaningOf(t(meaningLabelKey(meaning))))).toEqual(meanings);
    const [{ columns }] = (await readFile(await templateWorkbook(language, []))).tables;
    expect(new Set(columns.map(({ meaning }) => meaning)).size).toBe(columns.length);
  }
});

test('a column can be corrected by heading or letter, even with no headings', async () => {
  const file = 'Naav,Sampark,Mobile\nPatil Asha Ram,9000500001,9000500002';
  expect(await peopleIn(file, { columns: ['naav=surnameFirst', 'B=mobileNumber'] })).toMatchObject([
    { firstName: 'Asha', phones: ['9000500001', '9000500002'] },
  ]);
  const bare = 'Asha Patil,9000500001\nMeera Rao,9000500002';
  expect((await readFile(bare)).tables).toMatchObject([{ skipped: 'noMobile', headingRow: 0 }]);
  expect(await peopleIn(bare, { columns: ['B=mobileNumber'] })).toHaveLength(2);
});

const compoundFile = (stream) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);
const zipOf = (name, content) =>
  new JSZip().file(name, content).generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
const small = { limits: { ...CONSOLE_LIMITS, megabytes: 1, unpackedMegabytes: 1, rows: 1 } };

test.each([
  ['empty', '\uFEFF\r\n'],
  ['oldExcel', compoundFile('Workbook')],
  ['locked', compoundFile('EncryptedPackage')],
  ['notSpreadsheet', '<html><table><tr><td>1'],
  ['notSpreadsheet', zipOf('content.xml', '<office/>')],
  ['damaged', workbook({ Members: ROWS }).then((bytes) => bytes.subarray(0, 3000))],
  ['questionMarks', 'Name,Mobile\n??? ?????,9000500001\n???? ???,9000500002'],
  ['garbled', Buffer.from('Name,Mobile\nआशा,9000500001').toString('latin1')],
  ['openQuote', 'Name,Mobile\n"Asha,9000500001\nMeera,9000500002'],
  ['openQuote', 'Mobile,Name\n9000500001,"Asha\n9000500002,Meera"\n9000500003,Ram'],
  ['unpacksTooLarge', zipOf('xl/workbook.xml', Buffer.alloc(2 ** 21)), small],
  ['tooLarge', Buffer.alloc(2 ** 21), small],
  ['tooManyRows', csv(), small],
  ['unknownColumn', csv(), { columns: ['Z=email'] }],
  ['unknownMeaning', csv(), { columns: ['A=shoeSize'] }],
  ['unknownSheet', csv(), { sheets: ['Grooms'] }],
  ['unknownSheet', csv(), { fill: ['Grooms!gender=Male'] }],
  ['badFill', csv(), { fill: ['gender=Purple'] }],
  ['badValue', csv(), { values: ['Fresh=Single'] }],
])('refuses a file as %s', async (reason, file, options = {}) => {
  await expect(readFile(await file, options)).rejects.toMatchObject({ refusal: { reason } });
});

test('however a list is saved, it gives the same people', async () => {
  const person = fc.record({
    firstName: fc.constantFrom('Asha', 'सूर्या', "D'Souza", 'Naik-Nimbalkar'),
    dateOfBirth: fc
      .date({ min: new Date('1960-01-01'), max: new Date('2004-01-01'), noInvalidDate: true })
      .map((date) => date.toISOString().slice(0, 10)),
    income: fc.integer({ min: 1000, max: 90_000_000 }),
    address: fc
      .array(fc.constantFrom('a', 'घर', ',', ';', '|', '"', '\n1', '7'), {
        minLength: 1,
        maxLength: 8,
      })
      .map((parts) => `Plot${parts.join('')}B Road`),
  });
  const saving = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom('utf8', 'utf16le'),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
    t: fc.constantFrom(...LANGUAGES).map(textsIn),
    title: fc.constantFrom([], [['Members, 2027'], []]),
    digits: fc.constantFrom('0123456789', '०१२३४५६७८९'),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(person, { minLength: 1, maxLength: 6 }),
      saving,
      async (list, how) => {
        const { encoding, order, t, title, digits, ...options } = how;
        const people = list.map((each, at) => ({ ...each, phones: [`900050000${at}`] }));
        const written = (text) => String(text).replaceAll(/\d/g, (digit) => digits[digit]);
        const rows = [
          ['firstName', 'dateOfBirth', 'income', 'address', 'mobileNumber'].map((f) =>
            t(`fields:${f}`),
          ),
          ...people.map((each) => [
            each.firstName,
            written(each.dateOfBirth.split('-').toReversed().join('/')),
            written(each.income.toLocaleString('en-IN')),
            each.address,
            written(each.phones[0]),
          ]),
        ].map((row) => order.map((at) => row[at]));
        const text = `\uFEFF${csv([...title, ...rows], options)}`;
        expect(await peopleIn(Buffer.from(text, encoding))).toMatchObject(people);
      },
    ),
    { seed: 1807, numRuns: 100 },
  );
});
