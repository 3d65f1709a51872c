// Every field of a profile, in the order in which it is asked and shown. `entry.ts` explains the
// properties. The portal loads it early, so it stays plain data, without yup.
import {
  BLOOD_GROUPS,
  CHILDREN,
  DIETS,
  DISABILITIES,
  GANS,
  GENDERS,
  GUNA_MILAN,
  HABITS,
  MANAGED_BY,
  MANGAL,
  MARRIAGE_STATUSES,
  NADIS,
  RESIDENCE_STATUSES,
  WORK_FIELDS,
} from '#shared/domain/choices.ts';
import { RANKED_PREFERENCES } from '#shared/domain/preferences/fields.ts';
import { SECTS } from '#shared/domain/sects.ts';
import { STATES } from '#shared/domain/states.ts';
import { SUGGESTIONS } from '#shared/domain/suggestions.ts';
import { COUNTRIES } from '#shared/domain/places/countries.ts';
import type { Entry } from './entry.ts';

const HABIT_SPELLINGS = {
  no: 'n, never, निर्व्यसनी',
  occasionally: 'occasional, sometimes, socially, rarely, क्वचित, कधीकधी',
  yes: 'y, regularly, हो, आहे',
};

// prettier-ignore
export const TABLE = {
  personalDetails: {
    managedBy: {
      kind: 'choice', choices: MANAGED_BY, chips: true, shown: 'page',
      headings: 'managed by, profile created by, created by',
      spellings: {
        parent: 'parents, father, mother, आई, वडील, माता, पिता',
        sibling: 'brother, sister, भाऊ, बहीण, भाई, बहन',
      },
    },
    firstName: {
      kind: 'namePart', required: true, shown: 'summary', review: 'identity',
      headings: 'given name, fname, forename, प्रथम नाम, स्वतःचे नाव',
    },
    middleName: {
      kind: 'namePart', optOut: 'noMiddleName', shown: 'summary', review: 'identity',
      headings: 'mname, मध्य नाम',
    },
    lastName: {
      kind: 'namePart', optOut: 'noSurname', shown: 'summary', review: 'identity',
      headings: 'surname, family name, lname, उपनाम, सरनेम, आडनांव, कुलनाम',
    },
    gender: {
      kind: 'choice', choices: GENDERS, chips: true, required: true, shown: 'summary',
      review: 'identity', exported: { width: 10 },
      headings: 'sex, m f, male female, bride groom, वधू वर, स्त्री पुरुष, मुलगा मुलगी',
      spellings: {
        Male: 'm, man, boy, groom, bridegroom, पु, पुरूष, मुलगा, वर, लड़का, युवक',
        Female: 'f, woman, girl, bride, स्री, मुलगी, वधू, वधु, लड़की, युवती',
        other: 'transgender, तृतीयपंथी',
      },
    },
    dateOfBirth: {
      kind: 'date', required: true, shown: 'card', review: 'identity', exported: { width: 13 },
      printed: 'personal',
      headings: 'dob, birthday, born on, जन्म दिनांक, जन्म तारीख, जन्म तारिख, जन्म की तारीख, जन्म दि, जन्म तिथी, janm tarikh, janma tarikh, janam tithi, janm tithi, janam tarikh, janm dinank',
    },
    timeOfBirth: {
      kind: 'time', optOut: 'notKnown', shown: 'page', printed: 'horoscope',
      headings: 'tob, जन्म वेळ, जन्म समय, जन्माची वेळ, janm vel, janma vel, janam samay, janm samay',
    },
    bornPlace: {
      kind: 'text', length: 80, required: true, shown: 'page', printed: 'horoscope', reworded: true,
      headings: 'pob, birthplace, जन्म ठिकाण, जन्मगाव, जन्माचे ठिकाण, जन्मभूमि, birth city, janm thikan, janma thikan, janm sthal, janma sthal, janam sthan, janm sthan',
    },
    /** Unanswered means Indian time. */
    birthTimeZone: {
      kind: 'timeZone', shown: 'page', printed: 'horoscope',
      headings: 'time zone, birth time zone',
    },
    marriageStatus: {
      kind: 'choice', choices: MARRIAGE_STATUSES, chips: true, required: true, shown: 'summary',
      review: 'change', filter: true, exported: { width: 14 }, printed: 'personal',
      headings: 'marital, marriage status, martial status, विवाह स्थिती',
      spellings: {
        Single: 'unmarried, never married, first marriage, अविवाहीत, प्रथम विवाह, प्रथम वर, प्रथम वधू, प्रथम वधु, कुंवारा, कुंवारी',
        Married: 'विवाहीत, शादीशुदा',
        Widowed: 'widow, widower, विधवा, विधुर',
        Divorced: 'divorcee, divorce, घटस्फोटीत, घटस्फोटिता, घटस्फोटीता',
        Separated: 'legally separated',
      },
    },
    children: {
      kind: 'choice', choices: CHILDREN, shown: 'page', filter: true, review: 'change',
      exported: { width: 22 },
      askedIf: 'marriedBefore', followUp: true,
      printed: 'personal',
      headings: 'child, kids, have children, number of children, अपत्ये, मुले, मुलं, मूलबाळ, संतान',
      spellings: {
        none: 'no, 0, no child, no kids, no issue, issueless, नाही, नाहीत, नहीं, विनापत्य, विनाअपत्य, निःसंतान',
        livingWithMe: 'living with me, living together, yes living together',
        livingApart: 'not living with me, not living together, yes not living together',
        yes: 'होय, हो, आहे, आहेत, हाँ',
      },
    },
    aboutChildren: {
      kind: 'text', length: 120, shown: 'page', review: 'change', printed: 'personal', reworded: true,
      askedIf: 'hasChildren', followUp: true,
      headings: 'children details, details of children',
    },
    religion: {
      kind: 'text', length: 60, choices: SUGGESTIONS.religion, required: true, shown: 'summary',
      filter: true, printed: 'personal',
      headings: 'dharm, dharma, मजहब',
    },
    sect: {
      kind: 'text', length: 60, choices: Object.values(SECTS).flat(), shown: 'page', filter: true,
      fold: 'morePersonal',
      exported: { width: 16 }, printed: 'personal', reworded: true,
      headings: 'sect, denomination, maslak, firqa, पंथ, संप्रदाय, फिरका, मसलक',
    },
    motherTongue: {
      kind: 'text', length: 60, choices: SUGGESTIONS.motherTongue, shown: 'page', filter: true,
      printed: 'personal',
    },
    caste: {
      kind: 'text', length: 60, choices: SUGGESTIONS.caste, optOut: 'notSaying', shown: 'summary',
      filter: true, printed: 'personal',
      headings: 'cast, community, religion caste, caste subcaste, जाती, समाज, धर्म जात, धर्म जाति, जात पोटजात, कास्ट, ज्ञाती, बिरादरी, biradari, jaat, jati',
    },
    subCaste: {
      kind: 'text', length: 60, choices: SUGGESTIONS.subCaste, optOut: 'notSaying', shown: 'page',
      filter: true, printed: 'personal', reworded: true,
      headings: 'sub cast, पोट जात, उपजात, शाखा, सब कास्ट, potjat, potjaat, upjati',
    },
    bloodGroup: {
      kind: 'choice', choices: BLOOD_GROUPS, unlabelled: true, optOut: 'notKnown', shown: 'page',
      printed: 'personal',
      headings: 'blood, blood grp, blood type, रक्त गट, रक्त समूह, रक्त वर्ग, raktagat, rakt gat',
    },
    disability: {
      kind: 'choice', choices: DISABILITIES, shown: 'page', filter: true, exported: { width: 18 },
      fold: 'morePersonal',
      printed: 'personal', printedIfChosen: true,
      headings: 'any disability, physical status, handicap, physically challenged, अपंगत्व, व्यंग, शारीरिक व्यंग, दिव्यांग, विकलांगता',
      spellings: {
        none: 'no, normal, no disability, नहीं, सामान्य',
        physical: 'physical, physically challenged, अस्थिव्यंग',
        sight: 'blind, low vision, visually impaired, अंध, दृष्टिहीन',
        hearingOrSpeech: 'deaf, hearing, speech, hearing impaired, कर्णबधिर, मूकबधिर',
        other: 'yes, होय, हो, आहे, हाँ',
      },
    },
    aboutDisability: {
      kind: 'text', length: 200, shown: 'page', printed: 'personal', printedIfChosen: true,
      askedIf: 'hasDisability', followUp: true, fold: 'morePersonal',
      reworded: true,
      headings: 'disability details, details of disability',
    },
    aboutMe: {
      kind: 'paragraphs', length: 1000, shown: 'page', printed: 'words', reworded: true,
      headings: 'about, about self, bio, परिचय',
    },
  },

  basicDetails: {
    education: {
      kind: 'text', length: 100, choices: SUGGESTIONS.education, required: true, shown: 'summary',
      filter: true, exported: { width: 20 }, printed: 'personal', reworded: true,
      headings: 'qualification, qualifications, educational qualification, highest education, highest qualification, highest degree, degree, edu, शैक्षणिक पात्रता, शैक्षणिक योग्यता, योग्यता, पदवी, पात्रता, shikshan, shiksha',
    },
    occupation: {
      kind: 'text', length: 100, choices: SUGGESTIONS.occupation, shown: 'summary', filter: true,
      lineIfEmpty: true,
      exported: { width: 24 }, printed: 'personal', reworded: true,
      headings: 'job, profession, service, job business, नोकरी, नौकरी, नोकरी व्यवसाय, पेशा, designation, job title, पद, हुद्दा, जॉब, nokri, naukri, vyavsay, vyavasay',
    },
    workField: {
      kind: 'text', length: 60, choices: WORK_FIELDS, shown: 'page', filter: true,
      exported: { width: 20 },
      fold: 'work',
      printed: 'personal', printedIfChosen: true, reworded: true,
      headings: 'industry, sector, work area, working in, employed in, कार्यक्षेत्र',
    },
    employer: {
      kind: 'text', length: 100, shown: 'page', exported: { width: 24 }, printed: 'personal',
      fold: 'work',
      reworded: true,
      headings: 'company, company name, employer name, organisation, organization, firm, working at, कंपनी, कंपनीचे नाव, कंपनी का नाम, organisation name, organization name, works at, संस्था, संस्थान',
    },
    workCity: {
      kind: 'text', length: 80, shown: 'page', filter: true, exported: { width: 18 },
      printed: 'personal',
      fold: 'work',
      reworded: true,
      headings: 'work city, work location, job location, job place, place of work, workplace, posting, कामाचे ठिकाण, नोकरी ठिकाण, कार्यस्थल, नौकरी का स्थान, working city, working location, office location, कार्य स्थान, पोस्टिंग',
    },
    workCountry: {
      kind: 'country', choices: COUNTRIES, unlabelled: true, shown: 'page', filter: true,
      fold: 'work',
      exported: { width: 18 }, printed: 'personal',
      headings: 'work country, working country, job country, नोकरीचा देश, नौकरी का देश',
    },
    residenceStatus: {
      kind: 'choice', choices: RESIDENCE_STATUSES, shown: 'page', filter: true,
      exported: { width: 18 },
      askedIf: 'livesOrWorksAbroad', fold: 'work',
      printed: 'personal',
      headings: 'visa, visa status, visa type, residency status, resident status, immigration status, व्हिसा, वीज़ा, वीजा',
      spellings: {
        citizen: 'citizenship, us citizen, नागरिकत्व, नागरिकता',
        permanentResident: 'pr, green card, gc, ilr, permanent residence, ग्रीन कार्ड',
        workVisa: 'work permit, employment visa, skilled worker, blue card, h1b, h1b visa, h1, l1, l1a, l1b, o1, ead',
        studentVisa: 'student, study permit, f1, f1 visa, opt, f1 opt, stem opt',
        otherVisa: 'temporary visa, dependent visa, h4, l2',
      },
    },
    income: {
      kind: 'income', shown: 'summary', lineIfEmpty: true, filter: true, exported: { width: 22 },
      printed: 'personal', printedIfChosen: true,
      headings: 'annual income, income per year, income per annum, income pa, annual salary, yearly salary, package, annual package, ctc, वार्षिक आय, वार्षिक पगार, आमदनी, पॅकेज, पैकेज, utpanna',
    },
    height: {
      kind: 'height', required: true, shown: 'summary', filter: true, exported: { width: 8 },
      printed: 'personal',
      headings: 'ht, hight, ऊंचाई, उंचाई, लंबाई, ऊंची, हाइट, हाईट, लम्बाई, unchi, lambai',
    },
    weight: {
      kind: 'weight', optOut: 'notSaying', shown: 'page', printed: 'personal', printedIfChosen: true,
      headings: 'wt, vajan',
    },
    skinColor: {
      kind: 'text', length: 40, choices: SUGGESTIONS.skinColor, shown: 'page', lineIfEmpty: true,
      printed: 'personal', printedIfChosen: true,
      headings: 'complexion, colour, color, skin color, skin tone, रंग रूप, varna',
    },
    diet: {
      kind: 'choice', choices: DIETS, shown: 'page', filter: true, printed: 'personal',
      headings: 'food, food habits, eating habits, भोजन, dietary preference, food preference, खानपान',
      spellings: {
        vegetarian: 'veg, pure veg',
        nonVegetarian: 'non veg, मिश्राहारी',
        eggetarian: 'egg',
        jain: 'जैन',
      },
    },
    smoking: {
      kind: 'choice', choices: HABITS, shown: 'page', filter: true, exported: { width: 12 },
      printed: 'personal',
      fold: 'lifestyle',
      printedIfChosen: true,
      headings: 'smoke, smoker, smoking habit, smoking habits, धुम्रपान',
      spellings: { ...HABIT_SPELLINGS, no: `${HABIT_SPELLINGS.no}, non smoker` },
    },
    drinking: {
      kind: 'choice', choices: HABITS, shown: 'page', filter: true, exported: { width: 12 },
      printed: 'personal',
      fold: 'lifestyle',
      printedIfChosen: true,
      headings: 'drink, drinks, alcohol, drinking habit, drinking habits, दारू, शराब',
      spellings: { ...HABIT_SPELLINGS, no: `${HABIT_SPELLINGS.no}, non drinker, teetotaller` },
    },
    willingToMove: {
      kind: 'choice', choices: ['yes', 'maybe', 'no'], shown: 'page', filter: true,
      exported: { width: 14 },
      fold: 'lifestyle',
      printed: 'personal', printedIfChosen: true,
      headings: 'willing to relocate, ready to relocate, relocate, relocation, स्थलांतर',
      spellings: { yes: 'y, हो, होय', maybe: 'depends, not sure, कदाचित, शायद', no: 'n' },
    },
    /** Unanswered means yes for those who give a rashi or nakshatra, and no for the rest. */
    gunaMilan: {
      kind: 'choice', choices: GUNA_MILAN, unlabelled: true,
      askedIf: 'keepsHoroscopes',
    },
    rashi: {
      kind: 'text', length: 40, choices: SUGGESTIONS.rashi, shown: 'page', lineIfEmpty: true,
      askedIf: 'keepsHoroscopes',
      horoscope: true,
      printed: 'horoscope',
      headings: 'raas, rasi, moon sign, राशी, जन्म रास, जन्म राशी, चंद्र रास, चंद्र राशि, ras, raashi, zodiac, zodiac sign',
    },
    nakshatra: {
      kind: 'text', length: 40, choices: SUGGESTIONS.nakshatra, shown: 'page', lineIfEmpty: true,
      askedIf: 'keepsHoroscopes',
      horoscope: true,
      printed: 'horoscope',
      headings: 'nakshatram, star, birth star, जन्म नक्षत्र',
    },
    pada: {
      kind: 'pada', shown: 'page', horoscope: true, printed: 'horoscope',
      askedIf: 'keepsHoroscopes',
      headings: 'pada, charan',
    },
    nadi: {
      kind: 'choice', choices: NADIS, shown: 'page', filter: true, horoscope: true,
      exported: { width: 10 },
      askedIf: 'keepsHoroscopes', fold: 'nadiAndGan',
      printed: 'horoscope',
      headings: 'naadi, नाड',
      spellings: {
        adi: 'aadi, adya, aadya, aadhya, आदी, प्रथम',
        madhya: 'madhyam, मध्यम, मध्या',
        antya: 'anthya, ant, अन्त्य, अंत',
      },
    },
    gan: {
      kind: 'choice', choices: GANS, shown: 'page', filter: true, horoscope: true,
      exported: { width: 10 },
      askedIf: 'keepsHoroscopes', fold: 'nadiAndGan',
      printed: 'horoscope',
      headings: 'gana, ganam',
      spellings: {
        deva: 'dev, dev gan, देवगण, देवता',
        manushya: 'manush, manav, manushya gan, मनुष्यगण, मानव',
        rakshasa: 'rakshas, rakshas gan, राक्षसगण',
      },
    },
    mangal: {
      kind: 'choice', choices: MANGAL, shown: 'page', filter: true, horoscope: true,
      printed: 'horoscope',
      askedIf: 'keepsHoroscopes',
      headings: 'manglik, mangalik, mangal dosh, मंगल, मंगळ दोष, मंगल दोष, manglik status, mangal dosha, kuja dosha, मंगली',
      spellings: {
        yes: 'y, true, होय, हो, हां, manglik, मांगलिक, मंगळ',
        no: 'n, false, नहीं, नाही, non manglik',
        partial: 'anshik, soumya, mild',
        unknown: "don't know",
      },
    },
  },

  familyDetails: {
    motherName: {
      kind: 'wholeName', required: true, shown: 'page', printed: 'family', reworded: true,
      headings: 'mother, आई, माता, माँ का नाम',
    },
    motherOccupation: {
      kind: 'text', length: 100, listOf: 'occupation', shown: 'page', exported: { width: 20 },
      printed: 'family',
      fold: 'moreFamily',
      reworded: true,
      headings: 'mother occupation, mother job, mother profession, आईची नोकरी, माता का पेशा',
    },
    motherMobileNumber: {
      kind: 'mobile', optOut: 'notAvailable', shown: 'contact', review: 'change',
      printed: 'contact',
      headings: 'mother mobile, mother number, आईचा मोबाइल, माता का मोबाइल',
    },
    fatherName: {
      kind: 'wholeName', required: true, shown: 'page', printed: 'family', reworded: true,
      headings: 'father, वडील, पिता, वडीलांचे नाव',
    },
    fatherOccupation: {
      kind: 'text', length: 100, listOf: 'occupation', shown: 'page', exported: { width: 20 },
      printed: 'family',
      fold: 'moreFamily',
      reworded: true,
      headings: 'father occupation, father job, father profession, वडिलांची नोकरी, वडीलांचा व्यवसाय, पिता का पेशा',
    },
    fatherMobileNumber: {
      kind: 'mobile', optOut: 'notAvailable', shown: 'contact', review: 'change',
      printed: 'contact',
      headings: 'father mobile, father number, वडिलांचा मोबाइल, पिता का मोबाइल',
    },
    numOfBrothers: {
      kind: 'textOrNumber', length: 200, shown: 'page', printed: 'family', reworded: true,
      headings: 'brother',
    },
    numOfSisters: {
      kind: 'textOrNumber', length: 200, shown: 'page', printed: 'family', reworded: true,
      headings: 'sister, बहीण, बहन',
    },
    brotherName: {
      kind: 'wholeName', shown: 'page', lineIfEmpty: true, printed: 'family', reworded: true,
    },
    brotherMobileNumber: {
      kind: 'mobile', shown: 'contact', review: 'change',
      headings: 'brother mobile, brother number',
    },
    sisterName: {
      kind: 'wholeName', shown: 'page', lineIfEmpty: true, printed: 'family', reworded: true,
    },
    sisterMobileNumber: {
      kind: 'mobile', shown: 'contact', review: 'change',
      headings: 'sister mobile, sister number',
    },
    maternalUncle: {
      kind: 'text', length: 120, shown: 'page', printed: 'family', reworded: true,
      headings: 'mama, मामाचे नाव, मामा का नाम',
    },
    /** A biodata prints it as its `relatives` line. */
    relatedSurnames: {
      kind: 'text', length: 300, shown: 'page', exported: { width: 30 },
      fold: 'moreFamily',
      headings: 'relatives, relations, relatives surnames, surnames of relatives, नाते संबंध, नातेवाईक, पाहुणे, सोयरे, रिश्तेदार, नातेगोते, आप्तेष्ट, सगेसोयरे',
    },
    nativePlace: {
      kind: 'text', length: 80, shown: 'page', printed: 'family', reworded: true,
      headings: 'native, hometown, मुळ गाव, native village, ancestral village, मूळ ठिकाण, मूल निवासी, मूल स्थान, मूल गांव, पैतृक गांव, पैतृक निवास, पैतृक स्थान, mul gav, mool gaon',
    },
    familyType: {
      kind: 'choice', choices: ['joint', 'nuclear'], shown: 'page', exported: { width: 16 },
      printed: 'family',
      headings: 'joint nuclear, family system, कुटुंब प्रकार, कुटुंब पद्धती, कुटुंब पद्धत, पारिवारिक प्रकार',
      spellings: {
        joint: 'संयुक्त, संयुक्त कुटुंब, एकत्र, एकत्रित, एकत्रित कुटुंब, जॉइंट',
        nuclear: 'एकल, विभक्त, न्यूक्लियर',
      },
    },
    gotra: {
      kind: 'text', length: 60, choices: SUGGESTIONS.gotra, shown: 'page', filter: true,
      printed: 'horoscope', reworded: true,
      askedIf: 'keepsHoroscopes',
      headings: 'gothra, gothram, gotram',
    },
    devak: {
      kind: 'text', length: 60, shown: 'page', printed: 'horoscope', reworded: true,
      askedIf: 'keepsHoroscopes',
    },
    kuldaivat: {
      kind: 'text', length: 80, shown: 'page', printed: 'horoscope', reworded: true,
      askedIf: 'keepsHoroscopes',
      headings: 'kuldevta, kuldevi, कुलदेवी, kuldevata, kul daivat, family deity, कुलस्वामी, कुलस्वामिनी, कुळदैवत',
    },
  },

  addressDetails: {
    /** Unanswered means India. */
    country: {
      kind: 'country', choices: COUNTRIES, unlabelled: true, shown: 'summary', filter: true,
      exported: { width: 18 },
      headings: 'country of residence, residing country, current country, राहण्याचा देश, निवास का देश',
    },
    address: {
      kind: 'paragraphs', length: 300, required: true, shown: 'contact', printed: 'contact',
      reworded: true,
      headings: 'permanent address, home address, residential address, full address, contact address, कायमचा पत्ता, संपूर्ण पत्ता, स्थायी पता, postal address, घरचा पत्ता, निवासी पत्ता, घर का पता, निवास स्थान, patta, pata',
    },
    pincode: {
      kind: 'pinCode', abroad: 'optional', required: true, shown: 'contact',
      headings: 'pin, postal code, postcode, zip, zip code, पिन',
    },
    city: {
      kind: 'text', length: 80, required: true, shown: 'summary', filter: true,
      exported: { width: 18 },
      headings: 'town, village, city village, city town, location, current city, गाव, गाँव',
    },
    taluka: {
      abroad: 'notAsked',
      kind: 'text', length: 80, optOut: 'notApplicable', shown: 'page',
      headings: 'tehsil, tahsil, taluk, tal',
    },
    district: {
      abroad: 'notAsked',
      kind: 'text', length: 80, required: true, shown: 'page', filter: true,
      exported: { width: 18 },
      headings: 'dist, जनपद, jilha, jila',
    },
    state: {
      kind: 'state', choices: STATES, abroad: 'optional', required: true, shown: 'page',
      filter: true,
      exported: { width: 18 }, printed: 'personal', printedIfChosen: true,
    },
    tempAddress: {
      kind: 'paragraphs', length: 300, optOut: 'sameAddress', shown: 'contact',
      headings: 'current address, present address, सध्याचा पत्ता, वर्तमान पता, current residence, हल्लीचा पत्ता, वर्तमान निवास',
    },
  },

  /** A range or a list in one of these is used for ranking; other words are only shown. */
  partnerpreferences: {
    PPAge: { kind: 'range', wants: 'age', shown: 'page' },
    PPHeight: { kind: 'range', wants: 'height', shown: 'page', lineIfEmpty: true },
    PPAnnualIncome: { kind: 'range', wants: 'income', shown: 'page', lineIfEmpty: true },
    PPEducation: {
      kind: 'textOrNumber', length: 400, wants: 'education', shown: 'page', lineIfEmpty: true,
    },
    PPMarriageStatus: {
      kind: 'someOf', wants: 'marriageStatus', shown: 'page',
      choices: MARRIAGE_STATUSES.filter((status) => status !== 'Married'),
    },
    PPReligion: { kind: 'textOrNumber', length: 400, wants: 'religion', shown: 'page' },
    PPCaste: {
      kind: 'textOrNumber', length: 400, wants: 'caste', shown: 'page', lineIfEmpty: true,
    },
    PPMotherTongue: { kind: 'textOrNumber', length: 400, wants: 'motherTongue', shown: 'page' },
    PPResidingCountry: {
      kind: 'textOrNumber', length: 400, wants: 'country', shown: 'page', lineIfEmpty: true,
    },
    PPResidingState: {
      kind: 'textOrNumber', length: 400, wants: 'state', shown: 'page', lineIfEmpty: true,
    },
    PPResidingCity: {
      kind: 'textOrNumber', length: 400, wants: 'city', shown: 'page', lineIfEmpty: true,
    },
    PPDiet: { kind: 'someOf', wants: 'diet', shown: 'page', choices: DIETS },
    PPMangal: {
      kind: 'someOf', wants: 'mangal', shown: 'page', askedIf: 'keepsHoroscopes',
      choices: MANGAL.filter((mangal) => mangal !== 'unknown'),
    },
    PPSubCaste: {
      kind: 'textOrNumber', length: 400, wants: 'subCaste', shown: 'page', fold: 'morePreferences',
    },
    PPOccupation: {
      kind: 'textOrNumber', length: 400, wants: 'occupation', shown: 'page', fold: 'morePreferences',
    },
    PPChildren: {
      kind: 'someOf', wants: 'children', shown: 'page', choices: CHILDREN, fold: 'morePreferences',
    },
    PPSmoking: {
      kind: 'someOf', wants: 'smoking', shown: 'page', choices: HABITS, fold: 'morePreferences',
    },
    PPDrinking: {
      kind: 'someOf', wants: 'drinking', shown: 'page', choices: HABITS, fold: 'morePreferences',
    },
    PPDisability: {
      kind: 'someOf', wants: 'disability', shown: 'page', choices: DISABILITIES, fold: 'morePreferences',
    },
    PPMusts: { kind: 'someOf', choices: RANKED_PREFERENCES, unlabelled: true },
    PPWeight: { kind: 'textOrNumber', length: 400, shown: 'page', lineIfEmpty: true },
    PPSkinColor: {
      kind: 'textOrNumber', length: 400, wants: 'skinColor', shown: 'page', lineIfEmpty: true,
    },
  },
} as const satisfies Record<string, Record<string, Entry>>;
