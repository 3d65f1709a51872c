import { entriesOf, Lexicon, type Token } from './lexicon.ts';
import { listedEntries } from './listed.ts';
import { hierarchy, isOneOf, namesAmong, scanPhrases, thingOf, type Thing } from './things.ts';
import { wordSet } from './words.ts';

const lexicon = new Lexicon([
  ...listedEntries('occupation'),
  ...entriesOf({
    Accountant: 'Accounts, Account executive, Account assistant, अकाउंटंट, लेखाकार',
    Actor: 'Actress, अभिनेता, अभिनेत्री',
    'Air force': 'IAF, एअर फोर्स',
    Analyst: 'Business analyst',
    Architect: 'आर्किटेक्ट',
    'Armed forces': 'Defence, Military, BSF, CRPF, CISF, सैनिक, सैन्य, फौजी',
    Army: 'Soldier, आर्मी, लष्कर',
    'Bank employee': 'Bank, Banker, Banking, बँक, बँकेत, बैंक',
    Business: `Businessman, Businesswoman, Entrepreneur, Proprietor, Trader, व्यापार, व्यापारी,
      व्यावसायिक, उद्योजक, बिझनेस, बिज़नेस`,
    'Cabin crew': 'Air hostess, Flight attendant',
    'Chartered accountant': 'CA, सीए',
    Chef: 'Cook',
    'Civil engineer': 'Site engineer, Structural engineer, सिव्हिल इंजिनिअर',
    'Civil services': 'IAS, IPS, IRS, Deputy collector, Tahsildar, Tehsildar, तहसीलदार',
    Clerk: 'क्लार्क, कारकून',
    Consultant: 'Student counsellor',
    Contractor: 'Government contractor, Govt contractor, सरकारी ठेकेदार',
    'Customer support': 'BPO, Call centre, Call center, Customer care',
    Dentist: 'Dental surgeon, डेंटिस्ट',
    Doctor: `Dr, MBBS, Physician, Surgeon, Medical officer, Medical practitioner, Gynaecologist, Paediatrician,
      Radiologist, Cardiologist, Psychiatrist, चिकित्सक, वैद्यकीय अधिकारी`,
    Driver: 'ड्रायव्हर',
    Engineer: 'Engg, Engr, Enginner, इंजिनिअर, इंजिनियर',
    Farmer: 'Farming, Agriculture, Agriculturist, शेती, खेती, कृषक, बागायतदार',
    'Finance professional': 'Finance, Investment banker, Financial analyst',
    'Government service': `Government, Govt, Gov, Talathi, Gram sevak, सरकारी, शासकीय, तलाठी,
      ग्रामसेवक, पटवारी`,
    Homemaker: 'Housewife, घरकाम',
    'HR professional': 'HR, Human resources, Recruiter',
    'Insurance agent': 'LIC agent, Insurance advisor',
    'IT professional': `IT, Software, Software architect, Solution architect, Software tester,
      System administrator, आयटी, आईटी`,
    Journalist: 'Reporter',
    Judge: 'Magistrate',
    'Lab technician': 'Blood bank technician',
    Lawyer: 'Advocate, Adv, Solicitor, वकिली, अधिवक्ता, ॲडव्होकेट, एडवोकेट',
    Manager: 'Mgr, मॅनेजर, प्रबंधक',
    'Mechanical engineer': 'Mech engineer, यांत्रिकी अभियंता',
    'Medical representative': 'Medical rep',
    'Not working': 'Unemployed, No job, Jobless, Not employed, बेरोजगार, नोकरी नाही, नौकरी नहीं',
    Nurse: 'Nursing officer, परिचारिका',
    Pharmacist: 'Chemist and druggist',
    Police: 'Constable, PSI, Sub-inspector, पोलिस',
    Priest: 'Pujari, पुजारी, पौरोहित्य',
    'Private service':
      'Private job, Pvt job, Pvt service, Private company, खासगी नोकरी, निजी नौकरी',
    Professor: 'Lecturer, Prof, प्राध्यापिका, व्याख्याता',
    'Railway employee': 'Railway, Railways, Loco pilot, रेल्वे, रेल्वेत',
    Retired: 'Retd, Pensioner, Ex-serviceman, निवृत्त, रिटायर्ड, माजी सैनिक',
    'Sales and marketing': 'Sales, Marketing, Salesman, Business development',
    Scientist: 'Researcher, संशोधक',
    'Self-employed': 'Freelancer, Freelance',
    Shopkeeper: 'Shop owner, Own shop',
    'Software engineer': `Software developer, Software engg, Software dev, S/W engineer, SDE,
      Programmer, IT engineer, Web developer, Java developer, Python developer, Android developer,
      App developer, Full stack developer, Frontend developer, Backend developer, DevOps engineer,
      Software test engineer, Software development engineer,
      सॉफ्टवेअर अभियंता, सॉफ्टवेअर डेव्हलपर, आयटी इंजिनिअर`,
    Student: 'Studying, Pursuing, Preparing, Aspirant, विद्यार्थिनी, छात्र, छात्रा, तयारी, तैयारी',
    Teacher: 'Tutor, Headmaster, Headmistress, शिक्षिका, अध्यापक, अध्यापिका, मुख्याध्यापक, टीचर',
    Worker: 'Labourer, मजूर, मज़दूर',
  }),
]);

const widerOccupations = hierarchy({
  Engineer:
    'Software engineer, Civil engineer, Mechanical engineer, Electrical engineer, Electronics engineer',
  'IT professional': 'Software engineer, Data scientist',
  Doctor: 'Dentist, Veterinarian',
  Designer: 'Fashion designer, Graphic designer, Interior designer',
  Accountant: 'Chartered accountant',
  'Finance professional': 'Accountant, Auditor, Company secretary',
  'Armed forces': 'Army, Navy, Air force',
  'Government service': 'Armed forces, Police, Civil services, Judge, Railway employee',
  Business: 'Shopkeeper, Builder, Contractor',
  Technician: 'Lab technician, Electrician, Mechanic',
  'Sales and marketing': 'Medical representative',
  Artist: 'Actor',
});

const FILLER = wordSet(`sr jr senior junior working works as a an the of job service employee own
  म्हणून कार्यरत नोकरी नौकरी वरिष्ठ कनिष्ठ स्वतःचा`);
const BEFORE_EMPLOYER = wordSet('at in with for to under');
const AFTER_EMPLOYER = wordSet('येथे मध्ये में');
/** Only these are worth reading in an employer's name, once the job itself is known. */
const SECTORS = new Set(['Government service', 'Bank employee', 'Railway employee']);
const AND = wordSet('and व आणि और');
const FORMERLY = wordSet('ex former formerly माजी भूतपूर्व');
const SEEKING = wordSet('looking seeking searching wants');
/** "Retired teacher" and "CA student" do not do that work. */
const INSTEAD_OF_WORK = new Set(['Retired', 'Student']);

function withoutEmployer(tokens: Token[]): Token[] {
  const from = tokens.findLastIndex((token) => isOneOf(AFTER_EMPLOYER, token)) + 1;
  const marker = tokens.findIndex((token, at) => at > from && isOneOf(BEFORE_EMPLOYER, token));
  const to = marker < 0 ? tokens.length : marker;
  const job = tokens.slice(from, to);
  const employer = [...tokens.slice(0, from), ...tokens.slice(to)];
  // "Working in Army" names the work by its employer, but "Assistant to Doctor" does not.
  if (namesAmong(job, FILLER).length === 0) {
    return employer.filter(
      (word) => !isOneOf(BEFORE_EMPLOYER, word) && !isOneOf(AFTER_EMPLOYER, word),
    );
  }
  return [...job, ...employer.filter(({ term = '' }) => SECTORS.has(term))];
}

function presentWork(tokens: Token[]): Token[] {
  const and = tokens.findLastIndex((token) => isOneOf(AND, token));
  const instead = tokens.slice(and + 1).find(({ term = '' }) => INSTEAD_OF_WORK.has(term));
  if (instead) return [...presentWork(tokens.slice(0, Math.max(and, 0))), instead];
  const end = tokens.findIndex((token) => isOneOf(FORMERLY, token) || isOneOf(SEEKING, token));
  return withoutEmployer(end < 0 ? tokens : tokens.slice(0, end));
}

export function readOccupation(text: string): Thing[] {
  const phrases = scanPhrases(lexicon, text);
  // "Teacher (retired)".
  const last = phrases.at(-1) ?? [];
  const retired = last.length === 1 && last[0]?.term === 'Retired';
  return (retired ? [last] : phrases)
    .flatMap((tokens) => namesAmong(presentWork(tokens), FILLER))
    .map((name) => thingOf(name, widerOccupations));
}
