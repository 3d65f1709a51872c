// Short biodatas, each with one way of writing that is easy to misread.
import { expect, test } from 'vitest';
import { read } from './test-helpers.ts';

test.for([
  ['Ladki ka naam: Asha Rao\nPita ka naam: Vijay', { gender: 'Female', fatherName: 'Vijay' }],
  ['Date of brith=7 feb 1994\nAdress=Wai 412803', { dateOfBirth: '1994-02-07', pincode: '412803' }],
  ['रक्त गट ; 0+\nआइचे नाव ; छाया', { bloodGroup: 'O+', motherName: 'छाया' }],
  ['नोकरीचा तपशील : लिपिक', { occupation: 'Clerk' }],
  ['| Name | Asha Rao |', { firstName: 'Asha', lastName: 'Rao' }],
  ['DOB-19.08.1992\nPlace-Rewa', { bornPlace: 'Rewa' }],
  ['पगार:-२८०००,उंची:-५.६', { income: 336_000, height: 168 }],
  ['शिक्षण : बी.ई.\nकनिष्ठ अभियंता', { education: 'B.E.', occupation: 'कनिष्ठ अभियंता' }],
  ['Employed with: EY as Senior Associate', { occupation: 'Senior Associate', employer: 'EY' }],
  ['Asha Rao\nMBBS, MD', { education: 'MBBS, MD' }],
  ['Name: Asha Rao D/o Mr. Vijay Rao', { gender: 'Female', fatherName: 'Vijay Rao' }],
  ['कु. आरती वर्मा सुपुत्री श्री सुरेश वर्मा', { lastName: 'वर्मा', fatherName: 'सुरेश वर्मा' }],
  ['Name: Ajay Rao\nS/O ...... Vijay Rao', { gender: 'Male', fatherName: 'Vijay Rao' }],
  [
    'Wanted bride for Khatri boy, Rohit Sethi, 15.05.1991, 11:05 am, Delhi, 5\'10"',
    { gender: 'Male', caste: 'Khatri', firstName: 'Rohit', bornPlace: 'Delhi', height: 178 },
  ],
  ['वर पाहिजे: कु. आशा किर्वे, जन्म १०/१०/१९९७', { gender: 'Female', dateOfBirth: '1997-10-10' }],
  ['Match required for a Sindhi girl, Nisha Lalwani', { gender: 'Female' }],
  ['I am writing on behalf of my brother, Ajay Rao.', { firstName: 'Ajay', gender: 'Male' }],
  ['मैं रमेश जोशी अपनी बेटी कविता जोशी के लिए वर ढूंढ रहा हूँ।', { firstName: 'कविता' }],
  ['आमच्या मुलाचे नाव प्रणव गोखले असे आहे.', { lastName: 'गोखले' }],
  ['Meet Tanmay Oak, our only son.', { firstName: 'Tanmay' }],
  ['मी संदीप बबनराव काकडे', { firstName: 'संदीप' }],
  ['तिची रास मीन, नक्षत्र रेवती आहे.', { rashi: 'Meena' }],
  ['Asha Rao, daughter of Mr. Vijay Rao, was born at Wai on 5 June 1995.', { bornPlace: 'Wai' }],
  ['हम सिविल लाइन्स, झाँसी 284001 में रहते हैं।', { pincode: '284001' }],
  ['I run a shop and dad (Vijay Rao) is retired.', { occupation: 'shop', fatherName: 'Vijay Rao' }],
  ['त्याचे किराणा दुकान आहे.', { occupation: 'किराणा दुकान' }],
  ['वडील : किसन पवार\nMother: Usha Shetty', { fatherName: 'किसन पवार', motherName: 'Usha Shetty' }],
  ['Proposals are invited for Mr. Naveen Gowda.', { firstName: 'Naveen' }],
  [
    'His parents, Mr. Vijay and Smt. Usha, are farmers.',
    { fatherName: 'Vijay', motherName: 'Usha' },
  ],
  ['तिचा जन्म पुण्यात झाला. आम्ही मराठा आहोत.', { bornPlace: 'पुणे', caste: 'Maratha' }],
  ['ती विप्रोमध्ये लिपिक आहे.', { occupation: 'Clerk' }],
  ['My father, Col. Ajit Menon, is retired.', { fatherName: 'Ajit Menon' }],
  ['तिचे वडील हेमंत बापट बँकेतून निवृत्त झाले.', { fatherName: 'हेमंत बापट' }],
  ['She is a copy checker at a press.', { occupation: 'copy checker' }],
  ['His star is Swathi and rasi is Thulam.', { nakshatra: 'Swati', rashi: 'Tula' }],
  ['आई : छाया\nरा. वाई, जि. सातारा ४१२८०३', { motherName: 'छाया', pincode: '412803' }],
  ['मामा : राजन सावंत\nपत्ता : चिपळूण ४१५६०५\nआमचा पत्ता : वाई ४१२८०३', { pincode: '412803' }],
  ['Job: Clerk\nBrother: Ajay\nMob: 9000010001\n2) Vijay\nJob: Student', { occupation: 'Clerk' }],
  ['Expectations\nAge: 26-30\nAbout the Bride\nName: Asha Rao', { gender: 'Female' }],
  ['What I am looking for\nHeight 5 ft 7 in and above', { PPHeight: expect.any(String) }],
] as const)('%j', ([text, values]) => {
  expect(read(text).values).toMatchObject(values);
});

test.for([
  'वडील : उत्तम खरात मो.९००००१०००१',
  'Rabta: 9000010001',
  'Mob: 9000010001\nJoin our group: 9000010002',
  'Saptapadi Marriage Bureau, Dadar. Ph: 9000010002\nName: Asha Rao\nMob: 9000010001',
  'Brother-in-law: Amit Rao\nContact: 9000010002\nAddress: Wai\nContact: 9000010001',
])("the family's only number in %j", (text) => {
  expect(read(text).mobileNumbers).toEqual(['9000010001']);
});

test.for([
  ['सध्या : वैद्यकीय अधिकारी', 'occupation', 'वैद्यकीय अधिकारी'],
  ['Name: K. Lakshmi', 'firstName', 'Lakshmi'],
  ['I am Asha Rao. My son Ajay is an engineer.', 'firstName', 'Asha'],
  ['She is 5 ft 3 in tall.\n\nHeight: 5 ft 7 in', 'height', 170],
] as const)('%j gives an unsure %s', ([text, field, value]) => {
  const { values, unsure } = read(text);
  expect([values[field], unsure.includes(field)]).toEqual([value, true]);
});
