// The labels of a biodata that are no heading of a field. Those are in shared/profile/table.ts.
import type { Person, Topic } from './entry.ts';

export const TOPIC_NAMES: Partial<Record<Topic, string>> = {
  name: `name, full name, नाव, पूर्ण नाव, संपूर्ण नाव, नाम, पूरा नाम, शुभ नाम, naav, nav, naam, nam,
    name surname first, नाव आडनाव प्रथम`,
  age: 'age, age group, age range, वय, वयोगट, वयोमर्यादा, उम्र, आयु, उमर, vay, umar, umra',
  dateOfBirth: `born, पैदाइश, तारीख पैदाइश, birth, birth details, date, जन्म, तारीख, दिनांक, तिथि, janm, janma, janam,
    birthdate, birth date time, birth date time place`,
  timeOfBirth: 'time, birthtime, birth timing, वेळ, समय, vel, samay, जन्मवार वेळ',
  weekday: 'day, birth day name, day birth, वार, जन्मवार, जन्म दिवस, दिन',
  place: 'place, location, ठिकाण, स्थळ, स्थान',
  marriageStatus: 'status',
  caste: 'samaj, कुळ जात',
  bornPlace: 'birth town',
  bloodGroup: 'bg',
  rashi: 'raasi',
  education: `graduation, post graduation, academic, academics, academic qualification, educational,
    study, studies, padhai, पढ़ाई, अर्हता,
    professional qualification, education qualification, शैक्षणिक, शैक्षिक योग्यता, तालीम, एज्युकेशन`,
  occupation: `work, working, working as, works as, business, career, employment, professional, role,
    position, post, job profile, job role, current job, काम, कार्य, कार्यरत, व्यापार, धंदा, उद्योग,
    संप्रति, आजीविका, नोकरीचे स्वरूप, kaam, job post, व्यावसायिक, कारोबार, सेवा, karobar, dhanda`,
  employer: 'working with, employed at, employed with, current company, विभाग',
  income: `salary, pay, earnings, monthly income, monthly salary, income per month, salary per month,
    salary per annum, annual ctc, current ctc, salary package, पगार, वेतन, सैलरी, तनख्वाह, मासिक उत्पन्न,
    मासिक पगार, मासिक आय, मासिक वेतन, वार्षिक वेतन, वार्षिक पॅकेज, वार्षिक पैकेज, pagar, vetan, aay,
    varshik utpanna, remuneration, compensation, मिळकत, प्राप्ती, मासिक प्राप्ती,
    मानधन, वेतनमान, कमाई, kamai, salery, sallery`,
  residence: `residence, lives in, living in, residing at, residing in, resident, based in, settled in,
    current location, currently living in, निवास, निवासी, वास्तव्य, सध्या वास्तव्य, राहणार, रहिवासी,
    राहण्याचे ठिकाण, सध्या राहणार, rahnar`,
  address:
    'add, addr, res, resi, correspondence, संपर्क पत्ता, संपर्काचा पत्ता, संपर्क पता, correspondence address, स्थायी निवास, स्थाई पता, कायमस्वरूपी पत्ता, पत्रव्यवहाराचा पत्ता',
  phone: `mobile, mobile 2, mobile mobile, tel, telephone, landline, call, cell mobile, alternate mobile,
    other mobile, संपर्क सूत्र, सम्पर्क, सम्पर्क सूत्र, दूरभाष, संपर्कासाठी, मोबा, मोब, sampark,
    contact person, contact us, व्हॉट्सॲप, व्हाट्सएप`,
  expectations: `expectation, expectations, looking for, preference, preferences, requirement,
    requirements, अपेक्षा, अपेक्षाएं, अपेक्षायें, पसंद, प्राथमिकता, apeksha, partner preferences,
    what I am looking for, what I m looking for, what we are looking for, ideal match, ideal partner,
    जोडीदाराबद्दल अपेक्षा, जीवनसाथी से अपेक्षाएँ`,
  aboutMe: 'about myself, myself, in a few words, थोडक्यात, कुछ शब्दों में, स्वतःबद्दल, स्वपरिचय',
  relatedSurnames: 'इतर नातेवाईक, इतर पाहुणे, other relatives, natesambandh',
  other: `नावरस नाव, नावरस, रास नाव, राशी नाव, राशि नाम, जन्म नाव, जन्म नाम, जन्माक्षर, टोपण नाव,
    navras nav, navras naav, navras name, rashi name, horoscope name, birth name, nick name, pet name,
    sun sign, lagna, लग्न रास, योनी, email, email id, mail, mail id, ईमेल, hobby, hobbies, interests,
    छंद, आवड, शौक, रुचि, रुचियां, languages, languages known, भाषा, property, assets, land, जमीन,
    शेतजमीन, मालमत्ता, संपत्ति, स्थावर, स्थावर मालमत्ता, शेती, शेती उत्पन्न, college, school, university,
    महाविद्यालय, nationality, राष्ट्रीयत्व, body type, build, बांधा, चष्मा, spectacles, note, टीप, aadhaar,
    aadhar, आधार, experience, work experience, अनुभव, office address, कार्यालय पता, ऑफिस पत्ता,
    family values, family status, instagram, linkedin, प्रवर, कुल, parish, church`,
};

/** Words that say whose the rest of the label is. Alone, they ask for that person's name. */
export const PERSON_NAMES: Partial<Record<Person, string>> = {
  self: 'self, own, my, personal, स्वतः, स्वतःचा, स्वतःचे, स्वयं, प्रत्याशी',
  father: `father, dad, papa, वडील, वडिलांचे, वडिलांचा, वडिलांची, पित्याचे, पिता, पिताजी, पिताश्री, वालिद,
    पापा, बाबा, अब्बू, daddy, abbu, appa,    vadil, vadilanche, vadilancha, wadil, pita, pitaji, walid`,
  mother: `mother, mom, mummy, आई, आईचे, आईचा, आईची, मातेचे, माता, माताजी, माताश्री, मातोश्री, माँ,
    वालिदा, मातुश्री, मम्मी, अम्मी, mum, ammi, amma, aai, aaiche, aaicha, mata, mataji, walida`,
  parents: 'parents, parent, guardian, पालक, पालकांचे, पालकांचा, आईवडील, मातापिता, अभिभावक',
  brother: `brother, brothers, भाऊ, भावाचे, भावाचा, भावांची, बंधू, भाई, भाइयों, भ्राता, bhau, bhai`,
  sister: `sister, sisters, बहीण, बहिणी, बहिणीचे, बहिणीचा, बहिणींची, भगिनी, बहन, बहनें, बहनों, बहिन,
    bahin, bahini, behen, behan, bahan`,
  siblings: 'sibling, siblings, भावंडे, भावंड, भाऊबहीण, भाईबहन, brothersister, brotherssisters',
  uncle: `maternaluncle, maternaluncles, mama, mamaji, मामा, मामाजी, मामाचे, मामांचे, मामाचा, मामांचा,
    मामू`,
  relative: `uncle, uncles, aunt, aunts, aunty, paternal, maternal, grandfather, grandmother,
    grandparents, cousin, cousins, brother in law, sister in law, चुलते, चुलता, चुलत, काका, काकू, काकी, आत्या,
    मावशी, मावसा, मामी, दाजी, भाऊजी, भावजी, मेहुणे, वहिनी, आजोबा, आजोबांचे, आजी, आजोळ, दादा, दादाजी, दादी,
    दादीजी, नाना, नानाजी, नानी, नानीजी, चाचा, चाचाजी, चाची, ताऊ, ताऊजी, बुआ, बुआजी, फूफा, फूफाजी, मौसी,
    मौसा, मौसाजी, जीजा, जीजाजी, भाभी, बहनोई, ननिहाल, माहेर, kaka, chulte, atya, mavshi, ajoba, ajol,
    dada, dadaji, nana, nanaji, chacha, bua, nanihal, mosal, reference`,
  family: `family, household, कौटुंबिक, कुटुंबाचे, कुटुंबाचा, पारिवारिक, परिवार`,
  partner: `partner, preferred, expected, desired, अपेक्षित, जोडीदार, जोडीदाराचे, जोडीदाराची,
    जोडीदाराविषयी, जोडीदाराकडून, जीवनसाथी, lifepartner`,
  bureau: 'office, bureau, कार्यालय, ऑफिस',
};

/** Words that name the candidate, and so the gender. */
export const CANDIDATE_NAMES = {
  Male: 'boy, groom, bridegroom, मुलाचे, मुलाचा, मुलाची, वराचे, वराचा, वराची, वर, लड़के, युवक, mulache, mulacha, ladke',
  Female:
    'girl, bride, मुलीचे, मुलीचा, मुलीची, वधूचे, वधूचा, वधूची, वधू, लड़की, युवती, कन्या, muliche, mulicha, ladki',
};

/** Words before a label that change nothing in it. */
export const QUALIFIERS = `elder, younger, big, married, unmarried, approx, total, current, present, our,
  आमचा, आमची, आमचे, हमारा, हमारी, मोठा, मोठे,
  मोठी, लहान, धाकटा, धाकटी, थोरला, थोरली, सध्याची, सध्याचे, बड़ा, बड़े, बड़ी, छोटा, छोटे, छोटी, वर्तमान, एकूण`;

/** These also begin values, as in "Company Secretary", so a mere space does not make them labels. */
export const NEED_A_SEPARATOR = `company, service, business, state, blood, study, academic, about, bio, degree,
  post, city, town, village, firm, sector, industry, color, colour, work, working, professional, role,
  position, time, date, day, birth, born, status, pay, add, call, food, drink, child, kids,
  community, country, package, school, college, university, land, build, church, note, lives in,
  living in, based in, settled in, working as, works as, working at, works at, working in, works in,
  working with, looking for, employed in, employed at, myself, graduation, post graduation, mail, nav,
  कंपनी, संस्था, गाव, शहर, राज्य, देश, समाज, काम, कार्य, कार्यरत, उद्योग, व्यापार, विभाग, दिन, वार, शेती, कुल, शाखा,
  परिचय, मुले, माँ, बाबा, सेवा, दादा, नाना, काका, पदवी, स्थळ, स्थान, पसंद, राहणार, निवासी, dada, nana, appa, self, own, my`;
