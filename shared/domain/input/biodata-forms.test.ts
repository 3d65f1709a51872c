import { describe, expect, test } from 'vitest';
import { readNakshatra, readRashi, withPadaApart } from '../horoscope/moon-signs.ts';
import { listedEntries } from '../reading/listed.ts';
import { parseBloodGroup } from './blood-group.ts';
import { parseDate } from './date.ts';
import { parseHeight } from './height.ts';
import { parseTime } from './time.ts';

/** Each row is a value or a problem, then the ways in which biodatas write it. */
const reads = (parse, rows) =>
  test.each(rows)('%s', (expected, ...texts) => {
    for (const text of texts) {
      const { value, problem } = parse(text);
      expect.soft(value ?? problem, text).toEqual(expected);
    }
  });

describe('a time', () => {
  // prettier-ignore
  reads(parseTime, [
    ['21:40', 'रात्री ०९ वा. ४० मि.', 'रात्री ९वा४०मि', 'रा. ९.४० वा.', 'गुरुवारी रात्री 9 वाजून 40 मिनिटांनी', '9:40 PM (रात्री)', 'रात्री - ९:४०', '21 वा. 40 मि.', '9.40 pm, Thursday'],
    ['08:05', 'सकाळी ८ वाजून ५ मि.', 'प्रातः 8 बजकर 5 मिनट पर', 'प्रातःकाल 08:05', 'सकाळी 8:05 AM'],
    ['08:00', 'शुक्रवार सकाळी 8 वाजता', 'सकाळी आठ वाजता', "8 o'clock in the morning", 'दिन में 8 बजे'],
    ['14:15', 'दु.२. वा.१५.मि', 'दुपारी २:१५ मि.', 'दुपारी सव्वादोन', 'दोपहर सवा 2 बजे'],
    ['18:30', 'सायं.६ वा.३० मि.', 'सायंकाल 6:30', 'संध्या. साडेसहा वाजता', 'शाम साढ़े छह बजे'],
    ['01:30', 'रात्री १.३०', 'रात्रि 1:30 बजे', 'रात्री दीड वाजता', 'मध्यरात्री १.३०', 'रात्री 1:30 AM'],
    ['04:45', 'पहाटे पावणे पाच', 'early morning 4:45'],
    ['00:00', 'रात्री १२ वा.', 'रात 12 बजे', 'मध्यरात्री बारा वाजता', '12 midnight', 'पहाटे १२', '12 am'],
    ['12:00', 'दुपारी १२ वा.', 'दोपहर 12 बजे', '12 noon', 'दिन के 12 बजे', '12 pm'],
    ['12:45', 'दुपारी पावणे एक'],
    ['timeNotInPeriod', 'सकाळी १२ वा.', 'संध्याकाळी १२', 'सुबह 12:10', 'सकाळी 8:30 PM', 'दुपारी ९'],
    ['19:45', '7.45.30 pm', '7 : 45 : 00 PM', 'रात्रौ ७.४५', 'Sandhyakali 7 vajun 45 min'],
    ['10:30', '10:30 hrs', '10:30:00'],
    ['timeNeedsPeriod', '१०.३० वा.', '10:30 बजे', '6.30.00', '१० वा. ३० मि.', 'साडेदहा', 'शुक्रवार 6:30', '8 वाजता'],
    ['timeInvalid', 'सकाळी ८ ते ९', 'सकाळी 8-9', 'सकाळी १० मि.', 'सकाळी ८ वा. ७० मि.', 'सकाळी', 'सकाळी 8 वा. 5'],
  ]);
});

describe('a date', () => {
  // prettier-ignore
  reads(parseDate, [
    ['1996-04-18', 'गुरुवार दि. १८/०४/१९९६', 'दि.१८.०४.१९९६', '१८/०४/१९९६ (गुरुवार)', 'दिनांक: 18-4-1996, वार गुरूवार', '१८ एप्रिल १९९६ रोजी', 'Thu, 18 Apr 1996', '18th April 1996 - Thursday', 'Dt. 18/04/1996'],
    ['1996-01-18', '१८ जानेवारी १९९६', 'गुरुवारी १८ जानेवारी १९९६'],
    ['1996-08-18', '१८ अॉगस्ट १९९६', '१८ आँगस्ट १९९६', '18 Aug 1996, 6.30 am'],
    ['1996-12-18', '18 डिसेम्बर 1996', 'दिसंबर 18, 1996'],
    ['dateInvalid', 'गुरुवार', '१८/०४/१९९६ (अंदाजे)'],
  ]);
});

describe('a height', () => {
  // prettier-ignore
  reads(parseHeight, [
    [163, `5' 4" (163 cm)`, `5'4" (1.63 m)`, '5 फूट 4 इंच.', '5 फिट 4 इंच', '163 cm (5 ft 4 in)', '5ft 4in - 163cm', '5.4 / 163', '५ फूट ४ इंच (१६३ सें.मी.)', '५ फु. ४ इं.', `5"4'`, `5'4" (161 cm)`],
    [162, `5'4" (162 cm)`],
    [168, '5½ ft', '5 1/2 feet', '५½ फूट', 'साडेपाच फूट', 'पाच फूट सहा इंच', '5½'],
    [164, `5' 4½"`, '५ फूट साडे चार इंच'],
    ['heightsDisagree', `5'4" (170 cm)`, '5.1 (178 cm)', '1.75 m / 5 ft 4 in'],
    ['heightInvalid', `5'4" - 5'6"`, '160-165 cm', `5'4" (tall)`],
  ]);
});

describe('a blood group', () => {
  reads(parseBloodGroup, [
    ['B+', 'B-positive', 'B+ve', '"B" +ve', 'बी पॉझिटिव्ह', 'B Rh+', 'बी पॉजिटिव', 'B+ (Positive)'],
    ['A+', 'A Possitive', 'A1+'],
    ['O-', 'ओ निगेटीव्ह', 'O -ve', '0-', 'O-negative', 'ओ नेगेटिव'],
    ['AB-', 'ए.बी. निगेटिव्ह', 'ab neg'],
    ['notAChoice', 'B', 'B ve', 'B+ negative', 'A+ or B+', 'positive'],
  ]);
});

describe('a rashi', () => {
  reads(
    (text) => ({ value: readRashi(text) ?? 'none' }),
    [
      ['Kumbha', 'कुम्भ', 'Kumbh', 'कुंभ रास'],
      ['Meena', 'मिन', 'Meen (Pisces)'],
      ['Vrishabha', 'वृष', 'Vrushabh', 'वृषभ राशि'],
      ['Simha', 'Singh', 'Sinh'],
      ['Vrishchika', 'Vrischika', 'Vrushchik', 'वृश्चीक'],
      ['none', 'Mesh or Vrushabh', 'not Mesha', 'माहीत नाही', 'Rohini', ''],
      ...listedEntries('rashi').map(([value, names]) => [value, ...names]),
    ],
  );
});

describe('a nakshatra', () => {
  function parse(text) {
    const { names, pada = '' } = readNakshatra(text);
    return { value: `${names.join(', ')} ${pada}`.trim() || 'none' };
  }
  // prettier-ignore
  reads(parse, [
    ['Uttara Bhadrapada', 'उत्तरा (भाद्रपदा)', 'उत्तर भाद्रपदा', 'उ.भा.', 'Uttarabhadra'],
    ['Purva Ashadha', 'पुर्वाषाढा', 'Poorvashada', 'पूर्वा (षाढा)'],
    ['Shravana 1', 'श्रवण १ ला चरण', 'Shravan (1st pada)', 'श्रवण नक्षत्र प्रथम चरण', 'श्रवण-१'],
    ['Mula', 'मुळ', 'Moola'],
    ['Dhanishta', 'धनिष्टा', 'Dhanishtha'],
    ['Krittika', 'Kruttika', 'Kritika', 'कृतिका'],
    ['Jyeshtha', 'Jeshtha', 'जेष्ठा'],
    ['Mrigashira', 'Mrug', 'Mrugashirsha'],
    ['Uttara Phalguni, Uttara Ashadha, Uttara Bhadrapada', 'उत्तरा', 'Uttara'],
    ['Purva Phalguni, Purva Ashadha, Purva Bhadrapada 3', 'पूर्वा ३ रे चरण'],
    ['none', 'Rohini 5', 'Rohini 1 2', 'Rohini / Chitra', 'भाद्रपदा'],
    ...listedEntries('nakshatra').map(([value, names]) => [value, ...names]),
  ]);

  test('gives its pada to the field for it, unless that holds another', () => {
    const nakshatra = 'श्रवण १ ला चरण';
    expect(withPadaApart({ nakshatra, pada: '' })).toEqual({ nakshatra: 'Shravana', pada: 1 });
    expect(withPadaApart({ nakshatra, pada: 2 })).toEqual({ nakshatra, pada: 2 });
  });
});
