import type { Tx } from '#api/platform/services.ts';
import { addText } from '#api/features/drafts/add.ts';

const CHAT = 'WhatsApp Chat with Vadhu Var Melava.txt';

const MARATHI = `॥ श्री गणेशाय नमः ॥
*मुलीचा बायोडाटा*
नाव : कु. तन्वी विलास निंबाळकर
जन्म तारीख : २३/०८/१९९८
जन्म वेळ : सकाळी ९ वा. १० मि.
जन्म ठिकाण : फलटण
जात : हिंदू मराठा
उंची : ५ फूट ३ इंच
शिक्षण : B.Pharm.
नोकरी : फार्मासिस्ट, पुणे
पगार : ३५,००० दरमहा
वडील : श्री. विलास बापूराव निंबाळकर
आई : सौ. मंगल विलास निंबाळकर
पत्ता : लक्ष्मीनगर, फलटण, जि. सातारा
संपर्क : ९०००० ७१००१`;

const HINDI = `परिचय पत्र
नाम : चि. निखिल सुरेश बजाज
जन्म तिथि : 4 नवंबर 1995
जन्म स्थान : इंदौर
ऊंचाई : 5 फुट 9 इंच
शिक्षा : MBA
व्यवसाय : कपड़े का व्यापार
वार्षिक आय : 14 लाख
पिता का नाम : श्री सुरेश बजाज
माता का नाम : श्रीमती सरोज बजाज
मोबाइल : 90000 71002`;

const ENGLISH = `Biodata
Name: Tanvi Vilas Nimbalkar
Date of Birth: 23 August 1998
Gender: Female
Height: 5'3"
Education: B.Pharm.
Occupation: Pharmacist
Father's Name: Vilas Nimbalkar
Contact: 90000 71001`;

/** The server reads them once it has started. The first and the last are of one person. */
export async function seedDrafts(tx: Tx): Promise<void> {
  await addText(tx, MARATHI, { fileName: CHAT, sent: 'Vilas Nimbalkar' });
  await addText(tx, HINDI, { fileName: CHAT, sent: '+91 90000 71002' });
  await addText(tx, ENGLISH, { fileName: 'Tanvi biodata.txt' });
  await addText(tx, 'Office closed on Monday for the melava.', { fileName: 'notice.txt' });
}
