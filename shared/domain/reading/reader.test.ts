import fc from 'fast-check';
import { hash } from 'node:crypto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PLACES } from '../places/gazetteer.ts';
import { SUGGESTIONS } from '../suggestions.ts';
import { DEGREE_ENTRIES, levelOf } from './degrees.ts';
import { listedEntries } from './listed.ts';
import { keysFor, keysIn, READING_REVISION, termsIn } from './reader.ts';

const meets = (kind, text, value) =>
  keysFor(kind, value).some((key) => keysIn(kind, text).includes(key));

/** Each row is a text, the values that must find it, and those that must not. */
const finds = (kind, rows) =>
  test.each(rows)('%s', (text, found, missed = '') => {
    const values = [found, missed].flatMap((list) => (list ? list.split('; ') : []));
    expect(values.filter((value) => meets(kind, text, value)).join('; ')).toBe(found);
  });

describe('a caste', () => {
  // prettier-ignore
  finds('caste', [
    ['हिंदू मराठा (९६ कुळी)', 'Maratha; मराठा; 96 Kuli; 96 kuli maratha; Hindu Maratha', 'Kunbi; 92 Kuli; Marathi'],
    ['Maratha', 'हिंदू-मराठा; MARATHA', '96 Kuli; 96 Kuli Maratha'],
    ['96K', 'Maratha'],
    ['Deshastha Brahmin', 'Brahmin; ब्राम्हण; देशस्थ', 'Kokanastha Brahmin; Deshastha Rigvedi'],
    ['देशस्थ ऋग्वेदी', 'Brahmin; Rigvedi Deshastha Brahmin'],
    ['Chitpavan', 'Kokanastha; Brahmin'],
    ['GSB', 'Saraswat; Brahmin'],
    ['Deshastha Maratha', 'Maratha', 'Brahmin'],
    ['Kunbi-Maratha (OBC)', 'Kunbi; Maratha; Maratha Kunbi', 'OBC'],
    ['Hindu Leva Patil', 'लेवा पाटील', 'Patil'],
    ['फुलमाळी', 'Mali; Phul Mali', 'Mala'],
    ['Mala', 'माला', 'Mali'],
    ['Marathi', 'मराठी', 'Maratha'],
    ['Mahar', 'महार', 'Mehar; Kahar'],
    ['Jain Digambar', 'Jain; Digambar', 'Shwetambar'],
    ['not Maratha', 'Not  maratha', 'Maratha'],
    ['Non-Brahmin', 'non brahmin', 'Brahmin'],
    ['मराठा नाही', '', 'Maratha'],
    ['Kunbi (not Maratha/Mali)', 'Kunbi', 'Maratha; Mali'],
    ['हिंदू गानली', 'Ganli; GAN LI; Ganali', 'Ganla; Ghanli'],
    ['Deshi Ganli', 'Ganli; देशी गानली'],
    ['OBC', 'obc', 'Open'],
    ['Jatt Sikh', 'Jat; Jaat'],
    ['Kadva Patidar', 'Kadva Patel; Patidar', 'Leuva Patel'],
  ]);
});

describe('a religion, language or gotra', () => {
  finds('religion', [
    ['हिंदू मराठा', 'Hindu', 'Jain'],
    ['Sunni Muslim', 'Islam', 'Hindu'],
    ['No religion', 'नास्तिक'],
    ['Roman Catholic', 'Christian; Catholic', 'Protestant'],
    ['सुन्नी', 'Muslim', 'Shia'],
    ['बुद्ध', 'Buddhist'],
    ['Hindu Digambar', 'Hindu', 'Jain'],
  ]);
  finds('motherTongue', [['मराठी / Hindi', 'Marathi; हिन्दी', 'Marwari; Maratha']]);
  finds('gotra', [
    ['काश्यप गोत्र', 'Kashyap; Kasyapa', 'Kaushik'],
    ['Vashishta', 'वसिष्ठ; Vasistha; Vashistha'],
    ['ठाऊक नाही', '', 'ठाऊक नाही'],
    ['Dhananjay gotra', 'धनंजय'],
    ['माहीत नाही', '', 'माहीत नाही'],
    ['N/A', '', 'N/A'],
  ]);
  // prettier-ignore
  test.each([
    ['जाधव', 'Jadhav', 'Yadav'], ['पवार', 'Pawar', 'Powar'], ['चव्हाण', 'Chavan', 'Chauhani'],
    ['गायकवाड', 'Gaikwad', 'Gakwad'], ['पाटील', 'Patil', 'Patel'], ['वर्मा', 'Verma', 'Varam'],
    ['आनंद', 'Anand', 'And'], ['नाईक', 'Naik', 'Nik'], ['चौधरी', 'Choudhary', 'Chaudri'],
  ])('%s, on no list, is %s and not %s', (text, same, other) => {
    expect([meets('gotra', text, same), meets('gotra', text, other)]).toEqual([true, false]);
  });
});

describe('an education', () => {
  // prettier-ignore
  test.each([
    ['12th', ['12th, MS-CIT', '12th MSCIT', '१२ वी, एम.एस.सी.आय.टी.', 'HSC, MS Excel', '10+2', 'Inter', '12th, B.A. appeared', '12th MS-CIT appeared']],
    ['B.Com.', ['B.Com, Tally, MS Office', 'B.Com, CA Inter', 'B.Com, CA (Inter)', 'B.Com CA-IPCC', 'B.Com, C.A. Final', 'B.Com, CS Executive', 'B.Com (CA)', 'B.Com, pursuing MBA', 'B.Com pursuing MBA', 'B.Com, MBA (pursuing)', 'MBA pursuing B.Com completed', 'B.Com, M.Com Part 1', 'B.Com, MBA 2nd year', 'B.Com, MBA (Finance) appeared', 'बी.कॉम, एम.कॉम सुरू आहे', 'B.Com, pursuing German', 'TY B.Com passed', 'Bachelor of Commerce', 'B.Com, preparing for CA', 'B.Com from M.S. University', 'B.Com, CFA Level 1', 'B.Com, Inter CA', 'B.Com, CA Article', 'B.Com, semi qualified CA', 'B.Com no backlog', 'B.Com, planning for MBA', 'B.Com, M.Com (App.)']],
    ['BAMS', ['B. A. M. S. (Pune)', 'बी. ए. एम. एस. (पुणे)', 'bams', 'BAMS, MD (pursuing)']],
    ['Diploma', ['Diploma in ME', 'Diploma (M.E.)', 'Diploma ME', 'Diploma in Civil Engineering', 'Diploma in CS', 'Diploma, B.E. final year', '3 year Diploma', 'Engineering Diploma']],
    ['B.Tech.', ['B.Tech (ME)', 'B.Tech ME', 'B Tech - CS', 'बी.टेक.', 'B.Tech, M.Tech dropout']],
    ['B.E.', ['B.E.MECHANICAL', 'B.E. Computer', 'BE(E&TC)', 'B.E., preparing for UPSC', 'B.E. (MPSC तयारी सुरू)', 'B.E. first class', 'B.E., GATE appeared']],
    ['M.A.; B.Ed.', ['M.A.B.Ed.', 'MA BEd', 'एम.ए.बी.एड.', 'M.A., B.Ed., Ph.D. scholar']],
    ['M.Sc.', ['M.Sc. IT', 'MSc IT', 'MSC-IT', 'M.Sc.I.T.', 'M.Sc. Foundation course', 'M.Sc., Ph.D. (Reg.)']],
    ['B.Sc.; M.Sc.', ['B.Sc, M.Sc IT', 'BSc, MSc-IT']],
    ['B.Sc.', ['B.Sc, MSC-IT', 'B.Sc. Non Medical', 'B.Sc. (Reg.)', 'B.Sc, IPCC', 'B.Sc App Development', 'B.Sc, MBA (final sem)', 'B.Sc, MBA last semester', 'B.Sc, M.Sc. II year', 'B.Sc, MBA is going on', 'B.Sc, MBA pursuing Finance', 'B.Sc, MCA pursuing Pune University', 'B.Sc, doing computer course', 'B.Sc pursuing civil services', 'B.Sc, wants to do MBA', 'B.Sc, student of CA', 'B.Sc, C.S. (Prof.)', 'B.Sc, M.D. University Rohtak', 'B.Sc, M.S. University of Baroda']],
    ['GNM', ['GNM Registered Nurse']],
    ['M.S.', ['MS University of Texas']],
    ['M.E.; MBA', ['M.E. M.B.A.']],
    ['MBBS', ['Bachelor of Medicine, Bachelor of Surgery']],
    ['PGDM', ['Post Graduate Diploma in Management']],
    ['B.A.; MSW', ['B.A. M.S.W.']],
    ['B.E.; M.E.', ['BE, ME', 'B.E. M.E.', 'B.E. (Civil), M.E. (Structures)', 'BE/ME']],
    ['B.Com.; CA', ['B.Com, CA', 'B.Com CA', 'B.Com, CA Final cleared']],
    ['', ['12th fail', '१२ वी नापास', 'Below 10th', 'Non-matric', 'Under graduate', 'Undergraduate', 'SY B.A.', 'MBA student', 'Graduation not completed', 'Sangeet Visharad', 'Engineering student', 'Pursuing engineering', 'will be', 'MS Paint', 'Medical coding', 'PhD thesis submitted']],
  ])('the degrees %s', (degrees, texts) => {
    for (const text of texts) expect.soft(termsIn('education', text).join('; '), text).toBe(degrees);
  });

  // prettier-ignore
  finds('education', [
    ['B.E. Computer', 'B.E.; Engineering; Graduate; BE (Computer Engineering); 12th or above', 'B.Tech.; B.E. Civil; Postgraduate; 12th'],
    ['M.Pharm', 'Postgraduate; Graduate', 'Medicine; Ph.D.'],
    ['M.Arch', 'Postgraduate'],
    ['LLM', 'Postgraduate'],
    ['BCS', 'Graduate', 'Postgraduate'],
    ['Graduate', 'पदवीधर', 'Postgraduate; B.A.'],
    ['पदवीधर', 'Graduate'],
    ['12th fail', '12th fail; 10th or above', '12th; 12th or above'],
    ['MBA pursuing', 'Graduate', 'MBA; Postgraduate'],
    ['CA Inter', '12th or above', 'CA; Graduate'],
    ['Diploma in Engineering', 'Diploma; Diploma or above', 'Engineering; Graduate'],
    ['MS in Computer Science', 'M.S.; Postgraduate', 'Medicine'],
    ['M.S. (Ortho)', 'M.S.; Medicine'],
    ['Sangeet Visharad', 'संगीत विशारद', '10th or above'],
    ['B.E. Computer Science', 'B.E. Computer; BE (Computer Science)', 'B.E. Civil; B.E. Data Science'],
    ['बीई सिव्हिल', 'B.E. Civil'],
    ['Mechanical Engineering (Diploma)', 'Diploma', 'Engineering'],
    ['Diploma, B.E. Civil', 'Diploma; Engineering'],
    ['TYBCom', '12th or above', 'B.Com.'],
    ['11th', '10th or above', '12th or above'],
    ['BBM', 'Graduate'],
  ]);

  test('a degree whose last year is still to come is not finished', () => {
    vi.setSystemTime('2031-03-01');
    onTestFinished(() => vi.useRealTimers());
    const underWay = ['MBA (2030-32)', 'MBA २०२९-२०३१', 'MBA, 2032', 'MBA 2030 to 2032'];
    const finished = ['MBA (2028-30)', 'MBA 2030', 'MBA 2028 - 85%', 'MBA 2030, UPSC 2032'];
    const isMba = (text) => meets('education', text, 'MBA');
    expect([...underWay, ...finished].filter(isMba)).toEqual(finished);
  });

  test('every listed degree has a level', () => {
    expect(SUGGESTIONS.education.filter((degree) => !levelOf(degree))).toEqual([]);
  });
});

describe('an occupation', () => {
  // prettier-ignore
  finds('occupation', [
    ['Sr. Software Engineer at X', 'Software engineer; Engineer; IT professional', 'Civil engineer'],
    ['इन्फोसिस मध्ये सॉफ्टवेअर इंजिनियर', 'Software developer'],
    ['Engineer', 'अभियंता', 'Software engineer'],
    ['Software architect', 'IT professional', 'Architect'],
    ['Driver at Army School', 'Driver', 'Army'],
    ['Assistant to Doctor', '', 'Doctor'],
    ['Working in Indian Army', 'Army; Armed forces; Government service'],
    ['Manager in Bank of India', 'Manager; Bank employee'],
    ['Merchant Navy', 'Merchant navy', 'Navy; Government service'],
    ['Business Analyst', 'Analyst', 'Business'],
    ['शेती व व्यवसाय', 'Farmer; Business'],
    ['Retired teacher', 'Retired', 'Teacher'],
    ['Teacher (Retd.)', 'Retired', 'Teacher'],
    ['CA student', 'Student', 'Chartered accountant'],
    ['Preparing for police', 'Student', 'Police'],
    ['Farmer, ex Army', 'Farmer', 'Army'],
    ['Looking for government job', '', 'Government service'],
    ['Teacher and pursuing PhD', 'Teacher; Student'],
    ['Govt contractor', 'Contractor', 'Government service'],
    ['Not working', 'बेरोजगार'],
    ['Lecturer, Dr. Ambedkar College', 'Professor', 'Doctor'],
    ['BAMS Dr. at Pune', 'Doctor'],
    ['Teacher (Army Public School)', 'Teacher', 'Army'],
    ['Working at CA firm', '', 'Chartered accountant'],
    ['CA Articleship', 'Student', 'Chartered accountant'],
    ['Student (MBBS)', 'Student', 'Doctor'],
    ['Doctor pursuing MD', 'Doctor; Student'],
    ['Doctor, MD (pursuing)', 'Doctor; Student'],
    ['CA pursuing from Pune', 'Student', 'Chartered accountant'],
    ['Govt. job preparation', 'Student', 'Government service'],
    ['Bank Manager (Retired), farmer', 'Retired; Farmer', 'Manager'],
    ['Cloud Architect', 'IT professional', 'Architect'],
    ['Builder & Developer', 'Builder', 'Software engineer'],
    ['Agriculture Officer', 'Government service', 'Farmer'],
    ['Kirtankar', 'कीर्तनकार'],
  ]);
});

describe('a place', () => {
  // prettier-ignore
  finds('place', [
    ['Kothrud, Pune', 'Pune; पुणे; Poona; Kothrud; Kothrud Pune', 'Baner; Baner, Pune'],
    ['कोथरुड', 'Pune; Kothrud'],
    ['Pune', 'Pune, Maharashtra; Pune 411038', 'Kothrud, Pune'],
    ['शिर्डी', 'Shirdi; शिरडी', 'Shirur'],
    ['Navi Mumbai', 'नवी मुंबई', 'Mumbai'],
    ['Vashi', 'Navi Mumbai', 'Mumbai'],
    ['Andheri (W)', 'Bombay', 'Navi Mumbai'],
    ['Chinchwad, Pune', 'Pimpri-Chinchwad; Pune'],
    ['Kharghar, Mumbai', 'Navi Mumbai'],
    ['Kothrud, Tal. Haveli', 'Pune'],
    ['Bombay Hospital, Indore', 'Indore', 'Mumbai'],
    ['Aundh, Satara', 'Satara; Aundh', 'Pune'],
    ['Pune Road, Nashik', 'Nashik', 'Pune'],
    ['Mumbai-Pune Highway Panvel', 'Panvel', 'Pune; Mumbai'],
    ['Satara Road Pune', 'Pune', 'Satara'],
    ['Kalyan Nagar, Bangalore', 'Bengaluru', 'Kalyan'],
    ['Pune Anand Nagar', 'Pune', 'Anand'],
    ['Howrah, West Bengal', 'Howrah; पश्चिम बंगाल'],
    ['Nashik Road', 'Nasik'],
    ['मु. पो. वडगाव, ता. हवेली, जि. पुणे', 'Wadgaon; Vad gaon; Haveli; Pune', 'Wadgaon, Nashik'],
    ['Aurangabad', 'छत्रपती संभाजीनगर; Sambhaji Nagar', 'Aurangabad, Bihar'],
    ['औरंगाबाद (बिहार)', 'Aurangabad, Bihar', 'Chhatrapati Sambhajinagar'],
    ['छ. संभाजीनगर', 'Aurangabad'],
    ['Ahmednagar', 'अहिल्यानगर'],
    ['New Delhi', 'Delhi; नई दिल्ली'],
    ['Dallas, TX', 'Dallas; डॅलस'],
    ['Raigad', 'रायगड', 'Raigarh'],
    ['Akole', 'अकोले', 'Akola'],
    ['outside Pune', '', 'Pune'],
    ['ಹಳ್ಳಿ', 'ಹಳ್ಳಿ', 'ಊರು'],
  ]);

  test('no two places have one English name but for its spelling', () => {
    const renamed = PLACES.filter(({ en }) => termsIn('place', en).join() !== en);
    expect(renamed.map(({ en }) => en).sort()).toEqual(
      'Ahmednagar,Allahabad,Faizabad,Gulbarga,Hoshangabad,New Delhi,Osmanabad'.split(','),
    );
  });
});

test.each([
  ['religion', 'religion'],
  ['caste', 'caste'],
  ['subCaste', 'caste'],
  ['sect', 'caste'],
  ['workField', 'workField'],
  ['gotra', 'gotra'],
  ['motherTongue', 'motherTongue'],
  ['education', 'education'],
  ['occupation', 'occupation'],
  ['skinColor', 'complexion'],
])('each listed %s is read as itself from every label', (list, kind) => {
  const misread = listedEntries(list).flatMap(([value, names]) =>
    names.filter((name) => keysFor(kind, name).join() !== value),
  );
  expect(misread).toEqual([]);
});

test('any text is found by itself, in any case', () => {
  const pieces = fc.constantFrom(
    ...'Maratha Deshastha Pune Kothrud Road not नाही B.E. ME fail pursuing in at Retired Hindu xyz ९६ , ( ) / - constructor'.split(
      ' ',
    ),
  );
  const texts = fc.oneof(
    fc.array(pieces, { maxLength: 8 }).map((words) => words.join(' ')),
    fc.string({ unit: 'binary' }),
  );
  const kinds = fc.constantFrom('caste', 'education', 'occupation', 'place', 'plain');
  fc.assert(
    fc.property(kinds, texts, (kind, text) => {
      const shouted = text.replace(/[a-z]/g, (letter) => letter.toUpperCase());
      expect(meets(kind, text, shouted)).toBe(keysIn(kind, text).length > 0);
    }),
    { seed: 1402, numRuns: 1000 },
  );
});

test('the revision changes with the keys, which are stored', () => {
  const names = [
    ...Object.keys(SUGGESTIONS).flatMap((list) => listedEntries(list).flatMap(([, all]) => all)),
    ...DEGREE_ENTRIES.flatMap(([, all]) => all),
    ...PLACES.flatMap((place) => place.names),
  ];
  // Each list is unknown words to the other readers.
  const keys = ['caste', 'education', 'occupation', 'place'].map((kind) =>
    names.map((name) => keysIn(kind, name)),
  );
  expect([READING_REVISION, hash('sha1', JSON.stringify(keys)).slice(0, 8)]).toEqual([
    4,
    'a66a90ea',
  ]);
});
