import type { Meaning } from '#shared/contracts/records/import-report.ts';

/** What bureaus call their columns, besides the labels of our own forms and exports. */
// prettier-ignore
export const HEADING_NAMES: Partial<Record<Meaning, string>> = {
  mobileNumber: 'mobile, mobile phone, whatsapp mobile, primary mobile, own mobile, self mobile',
  email: 'e-mail, mail, email id, mail id, email address, gmail, ई-मेल, ईमेल आयडी, ईमेल आईडी, ईमेल पता, ईमेल पत्ता, इमेल',
  fullName: 'name, bride name, groom name, bride groom name, boy name, girl name, नांव, संपूर्ण नाव, पूर्ण नांव, मुलाचे नाव, मुलीचे नाव, वधूचे नाव, वराचे नाव, वधू वराचे नाव, वर का नाम, वधू का नाम',
  surnameFirst: 'name surname first, full name surname first, नाव आडनाव प्रथम, संपूर्ण नाव आडनाव प्रथम',
  firstName: 'given name, fname, forename, प्रथम नाम, स्वतःचे नाव',
  middleName: 'mname, मध्य नाम',
  lastName: 'surname, family name, lname, उपनाम, सरनेम, आडनांव, कुलनाम',
  paidUntil: 'paid till, paid upto, paid up to, valid till, valid until, valid upto, valid up to, validity, expiry, expiry date, expires, expires on, membership expiry, membership end, membership end date, membership valid till, subscription end, renewal date, renewal due, मुदत, मुदत संपण्याची तारीख, वैधता, वैधता तिथि, समाप्ति तिथि, नूतनीकरण तारीख',
  language: 'preferred language, पसंतीची भाषा',
  monthlyIncome: 'monthly income, income per month, income pm, monthly salary, salary per month, मासिक उत्पन्न, मासिक पगार, मासिक आय, मासिक वेतन',
  income: 'annual income, income per year, income per annum, income pa, annual salary, yearly salary, package, annual package, ctc, वार्षिक आय, वार्षिक पगार, आमदनी',
  age: 'आयु, उमर',
  dateOfBirth: 'dob, birthday, born on, जन्म दिनांक, जन्म तारीख, जन्म तारिख, जन्म की तारीख',
  timeOfBirth: 'tob, जन्म वेळ, जन्म समय',
  bornPlace: 'pob, birthplace, जन्म ठिकाण, जन्मगाव',
  gender: 'sex, m f, male female, bride groom, वधू वर, स्त्री पुरुष, मुलगा मुलगी',
  marriageStatus: 'marital, marriage status, martial status, विवाह स्थिती',
  caste: 'cast, community, जाती, समाज',
  subCaste: 'sub cast, पोट जात, उपजात, शाखा',
  bloodGroup: 'blood, blood grp, blood type, रक्त गट, रक्त समूह',
  managedBy: 'managed by, profile created by, created by',
  aboutMe: 'about, about self, bio, परिचय',
  education: 'qualification, qualifications, educational qualification, highest education, degree, edu, शैक्षणिक पात्रता, शैक्षणिक योग्यता, योग्यता',
  occupation: 'job, profession, service, job business, नोकरी, नौकरी, नोकरी व्यवसाय, पेशा',
  height: 'ht, hight, ऊंचाई, उंचाई, लंबाई, ऊंची',
  weight: 'wt',
  skinColor: 'complexion, colour, color, skin color',
  rashi: 'raas, rasi, moon sign, राशी',
  nakshatra: 'nakshatram, star, birth star',
  pada: 'pada, charan',
  diet: 'food, food habits, eating habits, भोजन',
  mangal: 'manglik, mangalik, mangal dosh, मंगल, मंगळ दोष, मंगल दोष',
  motherName: 'mother, आई, माता, माँ का नाम',
  fatherName: 'father, वडील, पिता, वडीलांचे नाव',
  motherMobileNumber: 'mother mobile, mother number, आईचा मोबाइल, माता का मोबाइल',
  fatherMobileNumber: 'father mobile, father number, वडिलांचा मोबाइल, पिता का मोबाइल',
  brotherMobileNumber: 'brother mobile, brother number',
  sisterMobileNumber: 'sister mobile, sister number',
  numOfBrothers: 'brother',
  numOfSisters: 'sister, बहीण, बहन',
  kuldaivat: 'kuldevta, kuldevi, कुलदेवी',
  nativePlace: 'native, hometown, मुळ गाव',
  maternalUncle: 'mama, मामाचे नाव, मामा का नाम',
  address: 'permanent address, home address, residential address, full address, contact address, कायमचा पत्ता, संपूर्ण पत्ता, स्थायी पता',
  tempAddress: 'current address, present address, सध्याचा पत्ता, वर्तमान पता',
  city: 'town, village, city village, city town, location, current city, गाव, गाँव',
  pincode: 'pin, postal code, zip, zip code, पिन',
  taluka: 'tehsil, tahsil, taluk, tal',
  district: 'dist',
  note: 'notes, remark, remarks, comment, comments, expectation, expectations, salary, status, joined, registration date, reg date, registration number, reg number, profile id, member id, member number, member no, profile number, mobile 2, second mobile, other mobile, alternate mobile, alternative mobile, alt mobile, alternate number, landline, दुसरा मोबाइल, पर्यायी मोबाइल, दूसरा मोबाइल, वैकल्पिक मोबाइल, शेरा, टीप, टिपण, टिप्पणी, अपेक्षा, पगार, वेतन, नोंदणी क्रमांक, पंजीकरण संख्या',
};

/** Words that change nothing of what a column is: fillers, units and hints of a format. */
export const FILLERS = new Set(
  `of the in your candidate member applicant optional required 1 का की के में मध्ये उमेदवाराचे
  उमेदवाराचा उमेदवाराची उम्मीदवार सदस्य सदस्याचे सभासदाचे cm cms ft feet inch inches kg kgs lb lbs rs
  inr rupees lakh lakhs lac lacs lpa thousand thousands years yrs dd mm yy yyyy hh सेमी फूट इंच किलो
  रु रुपये लाख लाखात हजार`.split(/\s+/),
);

export const WORDS_FOR_NUMBER = /^(?:nos?|num|number|नंबर|नं|क्रमांक|क्र)$/;
export const WORDS_FOR_MOBILE =
  /^(?:mob?|cell|ph|phone|contact|whatsapp|मो|मोबाइल|मोबाईल|फोन|संपर्क|भ्रमणध्वनी|दूरध्वनी)$/;
