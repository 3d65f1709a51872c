import { entriesOf, Lexicon, type Token } from './lexicon.ts';
import { listedEntries } from './listed.ts';
import { hierarchy, isOneOf, namesAmong, scanPhrases, thingOf, type Thing } from './things.ts';
import { commaList, wordSet } from './words.ts';

/** Names in which a job appears that is not the member's. */
const NO_JOB = 'No job of its own';

const lexicon = new Lexicon([
  [
    NO_JOB,
    commaList(`Army School, Army Public School, Air Force School, Navy School, Police School,
      Police Public School, सैनिक स्कूल, सैनिकी शाळा, Army Hospital, Military Hospital, CA firm,
      CA office, Banking domain, Police Patil, पोलीस पाटील`),
  ],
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
    Builder:
      'Builder and developer, Land developer, Plot developer, Real estate developer, Property developer',
    Business: `Businessman, Businesswoman, Entrepreneur, Proprietor, Trader, व्यापार, व्यापारी,
      व्यावसायिक, उद्योजक, बिझनेस, बिज़नेस`,
    'Cabin crew': 'Air hostess, Flight attendant',
    'Chartered accountant': 'CA, सीए',
    Chef: 'Cook',
    'Civil engineer': 'Site engineer, Structural engineer, सिव्हिल इंजिनिअर',
    'Civil services': 'IAS, IPS, IRS, Deputy collector, Tahsildar, Tehsildar, तहसीलदार',
    Clerk: 'क्लार्क, कारकून',
    Consultant: 'Student counsellor, Business consultant',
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
      ग्रामसेवक, पटवारी, Agriculture officer, Agriculture assistant, कृषी अधिकारी, कृषी सहाय्यक,
      Income tax inspector, Postman`,
    Homemaker: 'Housewife, घरकाम',
    'HR professional': 'HR, Human resources, Recruiter',
    'Insurance agent': 'LIC agent, Insurance advisor',
    'IT professional': `IT, Software, Software architect, Solution architect, Software tester,
      Solutions architect, Cloud architect, Data architect, Technical architect, System architect,
      Enterprise architect, System administrator, आयटी, आईटी`,
    Journalist: 'Reporter',
    Judge: 'Magistrate',
    'Lab technician': 'Blood bank technician',
    Lawyer: 'Advocate, Adv, Solicitor, वकिली, अधिवक्ता, ॲडव्होकेट, एडवोकेट',
    Manager: 'Mgr, मॅनेजर, प्रबंधक',
    'Mechanical engineer': 'Mech engineer, यांत्रिकी अभियंता',
    'Medical representative': 'Medical rep',
    'Not working':
      'Unemployed, Job searching, Searching for job, Job seeker, No job, Jobless, Not employed, बेरोजगार, नोकरी नाही, नौकरी नहीं',
    Nurse: 'Nursing officer, परिचारिका',
    Pharmacist: 'Chemist and druggist',
    Police: 'Constable, PSI, Sub-inspector, पोलिस',
    Priest: 'Pujari, पुजारी, पौरोहित्य',
    'Private service':
      'Private job, Pvt job, Pvt service, Private company, Pvt company, खासगी नोकरी, खासगी कंपनीत, खाजगी कंपनीत, प्राइवेट जॉब, निजी नौकरी',
    Professor: 'Lecturer, Prof, प्राध्यापिका, व्याख्याता',
    'Railway employee': 'Railway, Railways, Loco pilot, रेल्वे, रेल्वेत',
    Retired: 'Retd, Pensioner, Ex-serviceman, निवृत्त, रिटायर्ड, माजी सैनिक',
    'Sales and marketing': 'Sales, Marketing, Salesman, Business development, Business developer',
    Scientist: 'Researcher, संशोधक',
    'Self-employed': 'Freelancer, Freelance',
    Shopkeeper: 'Shop owner, Own shop, Kirana shop, Kirana store, किराणा दुकान, किराना दुकान',
    'Software engineer': `Software developer, Software engg, Software dev, S/W engineer, SDE,
      Programmer, IT engineer, Web developer, Java developer, Python developer, Android developer,
      App developer, Full stack developer, Frontend developer, Backend developer, DevOps engineer,
      Developer, Data engineer, System engineer, Cloud engineer, Software test engineer, Software development engineer,
      सॉफ्टवेअर अभियंता, सॉफ्टवेअर डेव्हलपर, आयटी इंजिनिअर`,
    Student:
      'Studying, Pursuing, Preparing, Preparation, Aspirant, Articleship, Article assistant, CA Inter, CA Final, विद्यार्थिनी, छात्र, छात्रा, तयारी, तैयारी',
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

const STUDYING = new Set(['studying', 'pursuing', 'preparing']);
const BEFORE_COLLEGE = wordSet('from at in');

/** Takes the job out of a name such as "Army School", or "Dr. Rao College" after the first word. */
const withoutNames = (tokens: Token[], isFirstPhrase: boolean) =>
  tokens.map((token, at) => {
    const next = tokens[at + 1];
    const isTitle =
      token.words.join('') === 'dr' &&
      (at > 0 || !isFirstPhrase) &&
      next !== undefined &&
      next.term === undefined &&
      !isOneOf(BEFORE_EMPLOYER, next);
    return isTitle || token.term === NO_JOB ? { words: token.words } : token;
  });

/** Where a second activity begins: "Teacher and student", "Doctor pursuing MD". */
const secondActivityAt = (tokens: Token[]) =>
  tokens.findLastIndex((token, at) => {
    const next = tokens[at + 1];
    const studiesMore = STUDYING.has(token.words.join('')) && !isOneOf(BEFORE_COLLEGE, next);
    return isOneOf(AND, token) || (next !== undefined && studiesMore);
  });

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
  const second = Math.max(secondActivityAt(tokens), 0);
  const instead = tokens.slice(second).find(({ term = '' }) => INSTEAD_OF_WORK.has(term));
  if (instead) return [...presentWork(tokens.slice(0, second)), instead];
  const end = tokens.findIndex((token) => isOneOf(FORMERLY, token) || isOneOf(SEEKING, token));
  return withoutEmployer(end < 0 ? tokens : tokens.slice(0, end));
}

const saysOnly = (term: string) => (tokens: Token[]) =>
  tokens[0]?.term === term && tokens.slice(1).every(({ words }) => /^\d/.test(words.join('')));

export function readOccupation(text: string): Thing[] {
  const phrases = scanPhrases(lexicon, text).map((tokens, at) => withoutNames(tokens, at === 0));
  // "Student (MBBS)" is no doctor yet, and "Teacher (retired), farmer" is a farmer now.
  const student = phrases.length === 2 && phrases.find(saysOnly('Student'));
  const retiredAt = Math.max(phrases.findLastIndex(saysOnly('Retired')), 0);
  return (student ? [student] : phrases.slice(retiredAt))
    .flatMap((tokens) => namesAmong(presentWork(tokens), FILLER))
    .map((name) => thingOf(name, widerOccupations));
}
