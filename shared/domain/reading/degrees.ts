import { EDUCATION_LEVELS, LEVEL_NAMES, type EducationLevel } from '../education-levels.ts';
import { entriesOf } from './lexicon.ts';
import { listedEntries } from './listed.ts';
import { hierarchy } from './things.ts';
import { commaList } from './words.ts';

const DEGREES_AT: Record<EducationLevel, string> = {
  tenth: '10th, 11th, ITI',
  twelfth: '12th',
  diploma: 'Diploma, D.Ed., D.Pharm., DMLT, ANM, GNM',
  graduate: `B.A., B.Com., B.Sc., B.E., B.Tech., B.Arch., B.Ed., B.Pharm., BBA, BCA, LL.B., MBBS,
    BDS, BAMS, BHMS, BCS, BMS, BMM, BAF, BHM, BFA, BSW, B.Des., B.Lib., B.P.Ed., B.Plan., B.Voc.,
    B.S., BJMC, AMIE, BUMS, BPT, B.V.Sc., PGDCA, PG Diploma, BBM, BBI, BFM, BCJ, BLS, BMLT,
    BASLP, BOT, BNYS, B.Text.`,
  postgraduate: `M.A., M.Com., M.Sc., M.E., M.Tech., MBA, MCA, M.D., M.S., CA, Pharm.D., M.Arch.,
    M.Ed., M.Pharm., M.Des., M.Lib., M.P.Ed., M.Plan., MCS, MCM, MMS, MFA, MSW, MJMC, MHA, MPH, PGDM,
    LL.M., MDS, MPT, M.V.Sc., DNB, D.M., M.Ch., CS, CMA, CFA, ACCA, M.Phil., MPM, MMM`,
  doctorate: 'Ph.D.',
};

const levels = new Map(
  EDUCATION_LEVELS.flatMap((level) =>
    [LEVEL_NAMES[level], ...commaList(DEGREES_AT[level])].map((term) => [term, level] as const),
  ),
);

/** The level of a degree, or of a level's own name. */
export const levelOf = (term: string | undefined) => levels.get(term ?? '');

/** M.S. is in neither: it is a Master of Science as often as of Surgery. */
export const widerDegrees = hierarchy({
  Engineering: 'B.E., B.Tech., M.E., M.Tech., AMIE',
  Medicine: 'MBBS, BDS, BAMS, BHMS, BUMS, M.D., MDS, DNB, D.M., M.Ch.',
  Diploma: 'D.Ed., D.Pharm., DMLT',
});

/** "Bachelor of Arts", "Bachelors in Arts" and the like, for both degrees in a subject. */
const IN_FULL = Object.entries({
  Arts: ['B.A.', 'M.A.'],
  Commerce: ['B.Com.', 'M.Com.'],
  Science: ['B.Sc.', 'M.Sc.'],
  Engineering: ['B.E.', 'M.E.'],
  Technology: ['B.Tech.', 'M.Tech.'],
  Architecture: ['B.Arch.', 'M.Arch.'],
  Education: ['B.Ed.', 'M.Ed.'],
  Pharmacy: ['B.Pharm.', 'M.Pharm.'],
  Law: ['LL.B.', 'LL.M.'],
  Laws: ['LL.B.', 'LL.M.'],
  'Business Administration': ['BBA', 'MBA'],
  'Computer Application': ['BCA', 'MCA'],
  'Computer Applications': ['BCA', 'MCA'],
  'Social Work': ['BSW', 'MSW'],
  'Management Studies': ['BMS', 'MMS'],
  'Dental Surgery': ['BDS', 'MDS'],
  'Fine Arts': ['BFA', 'MFA'],
  Design: ['B.Des.', 'M.Des.'],
  Physiotherapy: ['BPT', 'MPT'],
}).flatMap(([subject, degrees]) =>
  degrees.map((degree, index) => {
    const title = index === 0 ? 'Bachelor' : 'Master';
    return [degree, [' of', 's of', ' in', 's in'].map((link) => title + link + subject)] as const;
  }),
);

export const DEGREE_ENTRIES = [
  ...listedEntries('education'),
  ...IN_FULL,
  ...[...levels.keys()].map((term) => [term, [term]] as const),
  ...entriesOf({
    '10th': `SSC, SSLC, Matric, Matriculation, Tenth, High school, 10 pass, 10 std, Std 10, Class 10,
      Xth, दहावी, दसवीं, दसवी, एसएससी, मॅट्रिक, मैट्रिक, हाईस्कूल, 10 पास`,
    '11th': '11 वी, 11 वीं, अकरावी, ग्यारहवीं',
    '12th': `HSC, PUC, Twelfth, Inter, Intermediate, Higher secondary, Senior secondary, 12 pass,
      12 std, Std 12, Class 12, XII, XIIth, बारावी, बारहवीं, बारहवी, एचएससी, इंटर, इंटरमीडिएट, 12 पास`,
    Diploma:
      'Dip, Engineering diploma, Engg diploma, Polytechnic, DME, DCE, DEE, पदविका, पॉलिटेक्निक',
    'D.Ed.': 'D.El.Ed., D.T.Ed., BTC',
    'D.Pharm.': 'D.Pharmacy, D.Pharma, Diploma in Pharmacy, डी.फार्मसी',
    'B.Com.': 'बी.काम.',
    'B.Pharm.': 'B.Pharmacy, B.Pharma, बी.फार्मसी, बी.फार्मा',
    'M.Pharm.': 'M.Pharmacy, M.Pharma, एम.फार्मसी, एम.फार्मा',
    'B.E.': 'B.Eng.',
    'M.E.': 'M.Eng.',
    MBA: 'EMBA',
    MBBS: 'Bachelor of Medicine, Bachelor of Surgery',
    BAMS: 'Bachelor of Ayurvedic Medicine and Surgery',
    'M.D.': 'Doctor of Medicine',
    'Pharm.D.': 'Doctor of Pharmacy',
    BHM: 'BHMCT',
    BPT: 'B.P.Th.',
    'LL.B.': 'BALLB, BSL LLB',
    PGDM: 'PGDBM, PGDBA, PGP, Postgraduate diploma in management, PG diploma in management',
    'PG Diploma': 'Postgraduate diploma, Postgraduation diploma, PGD, पदव्युत्तर पदविका',
    'M.S.': 'Master of Surgery, M.S. University of',
    CA: 'Chartered accountant, ACA, FCA, सनदी लेखापाल',
    CS: 'Company secretary, ACS, FCS',
    CMA: 'ICWA, ICWAI, Cost accountant',
    'Ph.D.': 'Doctorate, Doctor of Philosophy, D.Phil., Postdoc, डॉक्टरेट, विद्यावाचस्पती',
    Graduate: `Graduation, Graduated, Degree, Bachelor, Bachelors, पदवी, पदवीधर, 15 वी, स्नातक, ग्रॅज्युएट,
      ग्रेजुएट, ग्रॅज्युएशन, ग्रेजुएशन`,
    Postgraduate: `Postgraduation, Postgraduated, PG, Masters, Master of, Master in, Master degree,
      Masters degree, पदव्युत्तर, पदव्युत्तर पदवी, स्नातकोत्तर, परास्नातक, पोस्ट ग्रॅज्युएट, पोस्ट ग्रेजुएट,
      पोस्ट ग्रॅज्युएशन, पोस्ट ग्रेजुएशन`,
    Engineering: `Engineer, Engg, इंजिनिअर, इंजिनियर, इंजीनियर, इंजिनिअरिंग, इंजिनियरिंग, इंजीनियरिंग,
      अभियंता, अभियांत्रिकी`,
    Medicine: `Medical, Doctor, Surgery, Ortho, Orthopaedics, ENT, OBGY, Gynaecology, Ophthalmology,
      डॉक्टर, वैद्यकीय`,
  }),
];
