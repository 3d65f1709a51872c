import type { Meaning } from '#shared/contracts/records/import-report.ts';

/** What bureaus call the columns that are no field of the profile, besides our own labels. */
// prettier-ignore
export const OTHER_HEADINGS: Partial<Record<Meaning, string>> = {
  mobileNumber: 'mobile, mobile phone, whatsapp mobile, primary mobile, own mobile, self mobile',
  email: 'e-mail, mail, email id, mail id, email address, gmail, ई-मेल, ईमेल आयडी, ईमेल आईडी, ईमेल पता, ईमेल पत्ता, इमेल',
  fullName: 'name, bride name, groom name, bride groom name, boy name, girl name, नांव, संपूर्ण नाव, पूर्ण नांव, मुलाचे नाव, मुलीचे नाव, वधूचे नाव, वराचे नाव, वधू वराचे नाव, वर का नाम, वधू का नाम',
  surnameFirst: 'name surname first, full name surname first, नाव आडनाव प्रथम, संपूर्ण नाव आडनाव प्रथम',
  paidUntil: 'paid till, paid upto, paid up to, valid till, valid until, valid upto, valid up to, validity, expiry, expiry date, expires, expires on, membership expiry, membership end, membership end date, membership valid till, subscription end, renewal date, renewal due, मुदत, मुदत संपण्याची तारीख, वैधता, वैधता तिथि, समाप्ति तिथि, नूतनीकरण तारीख',
  language: 'preferred language, पसंतीची भाषा',
  monthlyIncome: 'monthly income, income per month, income pm, monthly salary, salary per month, मासिक उत्पन्न, मासिक पगार, मासिक आय, मासिक वेतन',
  age: 'आयु, उमर',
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
