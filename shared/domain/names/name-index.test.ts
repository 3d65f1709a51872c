import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NameIndex } from './name-index.ts';
import { NAME_BANDS } from './search/bands.ts';
import { bandOfName, rowsByBand } from './test-helpers.ts';

const bandOf = (typed, name) => NAME_BANDS[bandOfName(typed, name)];
const pairs = (text) => text.split(/,\s+/).map((pair) => pair.split('/'));

function indexOf(names) {
  const index = new NameIndex();
  names.forEach((name, row) => index.set(row, ...name.split('|'), ''));
  return index;
}

/** What is found at each keystroke, from the first. */
const whileTyping = (typed, name) =>
  Array.from(typed, (_, at) => bandOfName(typed.slice(0, at + 1), name) >= 0);

const SAME_NAMES = pairs(`Patil/पाटील, Deshmukh/देशमुख, Sayali/सायली, Sayli/Saili, Pooja/Puja,
  Laxmi/लक्ष्मी, Dnyaneshwar/ज्ञानेश्वर, Rutuja/ऋतुजा, Gaikwad/गायकवाड, Singh/सिंह, Shaikh/शेख,
  Arora/अरोड़ा, Bhosale/Bhosle, José/Jose, Ramvilas/Ram Vilas, Ramvilas/राम विलास,
  रामविलास/Ram Vilas, रामविलास/राम विलास, Rammohan/राम मोहन, Rammohan/राममोहन, Kanaka/कनक, Aloke/आलोक,
  Tanmayee/तन्मयी, Dayamayi/दयामयी, Gurcharan/गुरचरण, Subroto/सुब्रत, Biswas/विश्वास, Monoj/Manoj,
  Latha/लता, Azhagiri/Alagiri, Namboothiri/नंबूदिरी, Banerjee/बनर्जी, Mukherjee/मुखर्जी,
  Tagore/ठाकुर, George/जॉर्ज, D'Souza/डिसूझा, Patrick/पैट्रिक`);

test.each(SAME_NAMES)('%s and %s find each other at every keystroke', (one, other) => {
  expect(whileTyping(one, other)).not.toContain(false);
  expect(bandOf(other, one)).toMatch(/^(sound|near)$/);
});

test.each(pairs('qqqq/Kadam, zzz/Zainab, zzzzzz/Joshi, xxxx/Kshirsagar, aaaa/Amruta, ssss/सायली'))(
  'a key held down, %s, is not the start of %s',
  (typed, name) => expect(bandOfName(typed, name)).toBe(-1),
);

test('a name that has been found stays until it is typed in full', () => {
  const list = readFileSync(
    new URL('../../../bench/names/development.txt', import.meta.url),
    'utf8',
  );
  const lines = list.split(/\r?\n/).filter((line) => /^\p{L}/u.test(line));
  const words = lines.flatMap((line, at) => (at % 3 ? [] : line.split(' ')));
  const index = indexOf(words);
  const vanished = words.flatMap((word) => {
    const finds = Array.from(word, (_, at) => rowsByBand(index, word.slice(0, at + 1)).flat());
    return finds.at(-1).flatMap((row) => {
      const shown = finds.map((rows) => Number(rows.includes(row))).join('');
      return /10+1/.test(shown) ? [`${word}/${words[row]} ${shown}`] : [];
    });
  });
  expect(vanished).toEqual([]);
});

test.each(
  pairs(`K. C. Rao/के. सी. राव, K.C. Rao/केसी राव, KC Rao/के सी राव, KC/K. C., K P S Gill/KPS Gill,
    एम. एस. धोनी/MS Dhoni`),
)('the initials in %s and %s are the same', (one, other) => {
  expect([bandOf(one, other), bandOf(other, one)]).not.toContain(undefined);
});

test.each(
  pairs(`Ram/Reema, राणे/राणी, Pad/Parag, रामा/राम, रामा/Ram, रामा/राम आपटे, राम/रमेश, Manisha/Manish Apte, Anila/अनिल,
    Patil/Patel, Patel/पाटील, Karan/किरण, Komal/कमल, Kole/Kale, Chetan/केतन, Singh/Sinha, Sana/Sanjay,
    Kiran/K. Irani, Ramvilas/Vilas Ram, Ram Vilas/Ramesh, A K/Akash, Pat%/Patil, %/_, லதா/கீதா, ./Ram`),
)('%s does not find %s', (typed, name) => {
  expect(bandOf(typed, name)).toBeUndefined();
});

test('each name comes once, in the band of its worst word', () => {
  const names = ['Ram Ram', 'Ramesh', 'राम', 'रामा', 'रामचंद्र Ramdas', 'Reema'];
  const found = rowsByBand(indexOf(names), 'RAM');
  expect(found.map((rows) => rows.map((row) => names[row]).sort())).toEqual([
    ['Ram Ram'],
    ['Ramesh', 'रामचंद्र Ramdas'],
    ['राम'],
    [],
    ['रामा'],
    [],
  ]);
  expect(bandOf('patil pooja', 'Pooja Patil')).toBe('whole');
  expect(bandOf('patil pooja', 'पूजा Patilkar')).toBe('sound');
  expect(bandOf('a k patil', 'Anil Kumar Patil')).toBe('start');
  expect(bandOf('Rama', 'राम')).toBe('near');
  expect([bandOf('லதா', 'லதா'), bandOf('10%', '10%a')]).toEqual(['whole', 'start']);
});

test('related surnames are whole surnames in a usual spelling', () => {
  const names = [
    'Asha|जाधव',
    'Asha|Naik-Pavar',
    'Jadhav|More',
    'Asha|Jadhavrao',
    'Asha|Bawar',
    'Asha|',
  ];
  const rows = indexOf(names).withSurname('Jadhav/पवार (Satara)');
  expect(rows.map((row) => names[row])).toEqual(['Asha|जाधव', 'Asha|Naik-Pavar']);
});

test('after any changes, the index finds what each name alone would', () => {
  const word = fc.constantFrom('Ram', 'राम', 'Vilas', 'Ramvilas', 'विलास', 'R.', 'V', 'Patil', '');
  const words = fc.array(word, { maxLength: 3 }).map((each) => each.join(' '));
  const change = fc.tuple(
    fc.nat(20).map((row) => row * 5000),
    words,
    word,
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 20 }), words, (changes, typed) => {
      const index = new NameIndex();
      for (const each of changes) index.set(...each);
      const names = [...new Map(changes.map(([row, ...name]) => [row, name.join(' ')]))];
      const expected = names.map(([row, name]) => [row, bandOfName(typed, name)]);
      const found = rowsByBand(index, typed).flatMap((rows, band) =>
        rows.map((row) => [row, band]),
      );
      const byRow = ([one], [other]) => one - other;
      expect(found.sort(byRow)).toEqual(expected.filter(([, band]) => band >= 0).sort(byRow));
    }),
    { seed: 1401, numRuns: 60 },
  );
});

test('any text that has a word finds itself', () => {
  const devanagari = fc
    .integer({ min: 0x900, max: 0x97f })
    .map((code) => String.fromCharCode(code));
  const text = fc.oneof(
    fc.string(),
    fc.string({ unit: devanagari }),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(text, (name) => {
      expect(bandOf(`x ${name}`, `x ${name}`)).toBe('whole');
    }),
    { seed: 1402, numRuns: 300 },
  );
});
