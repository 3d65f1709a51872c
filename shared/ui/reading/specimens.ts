import type { Language } from '#shared/domain/languages.ts';

/** Invented biodatas for the demo, as they might arrive on WhatsApp. */
export const SPECIMENS: Record<Language, string> = {
  en: `SPECIMEN (everyone here is invented)

*Bride's biodata*
Name: Ketaki Madhav Ranade
Date of birth: 9 March 1998
Time of birth: 6.40 am
Place of birth: Sangli
Marital status: Never married
Religion: Hindu
Caste: Brahmin
Height: 5' 3"
Blood group: O+
Education: B.Pharm
Occupation: Pharmacist
Annual income: 6 lakh

Father: Madhav Ranade (teacher)
Mother: Anjali Ranade
Address: 7 Parijat Society, Kothrud, Pune 411038
Contact: 90000 70201, 90000 70202

Expectations: graduate, age 28 to 32`,
  hi: `नमूना (यहाँ सभी लोग काल्पनिक हैं)

*वर का परिचय*
नाम : चि. नकुल रमेश त्रिवेदी
जन्म तिथि : 21/07/1996
जन्म समय : सुबह 5:15
जन्म स्थान : उज्जैन
वैवाहिक स्थिति : अविवाहित
धर्म : हिंदू
जाति : ब्राह्मण
ऊंचाई : 5 फुट 9 इंच
रक्त समूह : A+
शिक्षा : M.Com
व्यवसाय : लेखाकार
वार्षिक आय : 7 लाख

पिता का नाम : श्री रमेश त्रिवेदी
माता का नाम : श्रीमती सरला त्रिवेदी
पता : 14 कदंब कॉलोनी, इंदौर, मध्य प्रदेश 452001
संपर्क : 90000 70203, 90000 70204

अपेक्षाएं : स्नातक, उम्र 25 से 29`,
  mr: `नमुना (यातील सर्व व्यक्ती काल्पनिक आहेत)

*मुलीचा बायोडाटा*
नाव : कु. सायली प्रकाश निंबाळकर
जन्म तारीख : ०३/११/१९९८
जन्म वेळ : सकाळी ८ वा. १० मि.
जन्म ठिकाण : फलटण
वैवाहिक स्थिती : अविवाहित
जात : हिंदू मराठा
उंची : ५ फूट ३ इंच
रक्तगट : A+
शिक्षण : B.E.
नोकरी : अभियंता
वार्षिक उत्पन्न : ६ लाख

वडील : श्री. प्रकाश गणपत निंबाळकर
आई : सौ. मंदा प्रकाश निंबाळकर
पत्ता : मु. पो. लोणंद, ता. खंडाळा, जि. सातारा ४१५५२१
संपर्क : ९००००७०२०५, ९००००७०२०६

अपेक्षा : पदवीधर, वय २८ ते ३२`,
};
