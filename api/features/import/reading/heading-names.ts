import type { Meaning } from '#shared/contracts/records/import-report.ts';

/** What bureaus call the columns that are no field of the profile, besides our own labels. */
// prettier-ignore
export const OTHER_HEADINGS: Partial<Record<Meaning, string>> = {
  mobileNumber: 'mobile, mobile phone, whatsapp mobile, primary mobile, own mobile, self mobile',
  email: 'e-mail, mail, email id, mail id, email address, gmail, ई-मेल, ईमेल आयडी, ईमेल आईडी, ईमेल पता, ईमेल पत्ता, इमेल',
  fullName: 'name, bride name, groom name, bride groom name, boy name, girl name, नांव, संपूर्ण नाव, पूर्ण नांव, मुलाचे नाव, मुलीचे नाव, वधूचे नाव, वराचे नाव, वधू वराचे नाव, वर का नाम, वधू का नाम, लड़के का नाम, लड़की का नाम',
  surnameFirst: 'name surname first, full name surname first, नाव आडनाव प्रथम, संपूर्ण नाव आडनाव प्रथम',
  paidUntil: 'paid till, paid upto, paid up to, valid till, valid until, valid upto, valid up to, validity, expiry, expiry date, expires, expires on, membership expiry, membership end, membership end date, membership valid till, subscription end, renewal date, renewal due, मुदत, मुदत संपण्याची तारीख, वैधता, वैधता तिथि, समाप्ति तिथि, नूतनीकरण तारीख',
  language: 'preferred language, पसंतीची भाषा',
  monthlyIncome: 'monthly income, income per month, income pm, monthly salary, salary per month, मासिक उत्पन्न, मासिक पगार, मासिक आय, मासिक वेतन',
  age: 'आयु, उमर',
  otherPhone: 'mobile 2, mobile 3, second mobile, other mobile, alternate mobile, alternative mobile, alt mobile, alternate number, landline, telephone, tel, home phone, residence phone, office phone, parent mobile, parents mobile, guardian mobile, family mobile, दुसरा मोबाइल, पर्यायी मोबाइल, इतर मोबाइल, घरचा फोन, पालकांचा मोबाइल, पालक मोबाइल, लँडलाइन, दूसरा मोबाइल, वैकल्पिक मोबाइल, अभिभावक का मोबाइल',
  oldNumber: 'id, registration number, reg number, regn number, regd number, reg id, registration id, profile id, member id, member number, membership number, form number, file number, code, old number, नोंदणी क्रमांक, नोंद क्रमांक, रजि नंबर, रजिस्टर नंबर, रजिस्ट्रेशन नंबर, सभासद क्रमांक, सदस्य क्रमांक, सदस्यता संख्या, फॉर्म नंबर, अर्ज क्रमांक, पंजीकरण संख्या, पंजीकरण क्रमांक, पंजीयन क्रमांक',
  title: 'salutation, prefix',
  salary: 'pay, salary income, पगार, वेतन, सैलरी, तनख्वाह, वेतन उत्पन्न, पगार उत्पन्न, वेतन आय',
  photo: 'photos, photograph, photo file, photo name, picture, image, छायाचित्र, तस्वीर',
  remark: 'remarks, note, notes, comment, comments, current status, profile status, शेरा, टीप, टिपण, टिप्पणी, रिमार्क, विशेष, स्थिती, स्थिति, सद्यस्थिती',
  note: 'expectation, expectations, joined, timestamp, registration date, reg date, fee, fees, amount, receipt number, अपेक्षा, अपेक्षाएँ, फी, शुल्क, पावती क्रमांक, नोंदणी दिनांक, नोंदणी तारीख, पंजीकरण तिथि',
  ignore: 'sr no, s no, sl no, serial no, अ क्र, अनु क्र, अनुक्रमांक, क्रम संख्या, क्र सं',
};
