import { SECTS } from '../sects.ts';
import { SUB_CASTES } from '../sub-castes.ts';
import { SUGGESTIONS } from '../suggestions.ts';
import { entriesOf, Lexicon, type Entry } from './lexicon.ts';
import { listedEntries } from './listed.ts';
import {
  hierarchy,
  namesAmong,
  scanPhrases,
  thingOf,
  thingOfAnyWord,
  withStatedParents,
  type Thing,
} from './things.ts';
import { wordSet } from './words.ts';

const RELIGIONS = [
  ...listedEntries('religion'),
  ...entriesOf({
    Hindu: 'Hinduism, Sanatan, Sanatani, हिन्दू, हिंदु',
    Muslim: 'Islam, Musalman, Mohammedan, इस्लाम, मुसलमान',
    Buddhist:
      'Buddhism, Bauddha, Boudh, Boudha, Budhist, Buddha, Navbauddha, Neo-Buddhist, नवबौद्ध, बुद्ध',
    Christian: 'Christianity, Christain, Cristian, ख्रिस्ती, इसाई, क्रिश्चियन',
    Jain: 'Jainism',
    Sikh: 'Sikhism, सिक्ख',
    Parsi: 'Zoroastrian',
    'No religion': 'Atheist, नास्तिक, निधर्मी',
  }),
];

const CASTES = [
  ...listedEntries('caste'),
  ...listedEntries('subCaste'),
  ...listedEntries('sect'),
  ...entriesOf({
    Agarwal: 'Aggarwal',
    Baniya: 'Bania',
    Banjara: 'Lambani, Laman, लमाण',
    Brahmin: 'Brahman, Bramhan, Bramhin, ब्राम्हण',
    Catholic: 'Roman Catholic, RC, रोमन कॅथलिक',
    Chambhar: 'Charmakar, चर्मकार',
    CKP: 'Chandraseniya Kayastha Prabhu, चांद्रसेनीय कायस्थ प्रभू',
    Digambar: 'Digamber',
    Gosavi: 'Goswami, गोस्वामी',
    Gujar: 'Gurjar',
    Jat: 'Jaat, Jatt',
    'Kadva Patel': 'Kadva Patidar',
    'Leuva Patel': 'Leuva Patidar, Leva Patel',
    Kumbhar: 'Prajapati, प्रजापति',
    Kushwaha: 'Koeri, कोइरी',
    'Leva Patil': 'Leva Patidar, लेवा पाटीदार',
    Lingayat: 'Lingayath',
    Matang: 'Mang, मांग',
    Nhavi: 'Nabhik, Nai, नाभिक',
    Parit: 'Dhobi, धोबी',
    Shwetambar: 'Swetambar, Shwetamber',
    Sonar: 'Swarnakar, Suvarnakar, स्वर्णकार, सुवर्णकार',
    Syed: 'Sayyed, Sayyad',
    Yadav: 'Ahir Yadav, Yadava',
    '96 Kuli': '96 K, 96 Kul, 96 कुळ, Shahannav Kuli, शहाण्णव कुळी',
    Kokanastha: 'Konkanastha, Koknastha, Chitpavan, चित्पावन, को. ब्रा.',
    'Gaud Saraswat': 'GSB, Goud Saraswat',
    'Gaur Brahmin': 'Gaur, Gaud Brahmin',
    Tirale: 'Tirole, तिरोळे',
    Saryuparin: 'Saryupari, सरयूपारी',
    Srivastava: 'Shrivastava, Shrivastav',
  }),
];

const widerCastes = hierarchy(SUB_CASTES, {
  Lingayat: 'Veerashaiva',
  Shia: 'Dawoodi Bohra, Ismaili',
  Bohra: 'Dawoodi Bohra',
  Protestant: 'Methodist, Baptist, Pentecostal',
});

const FILLER = wordSet(`religion dharma caste cast sub subcaste community samaj category open
  general obc sc st nt vjnt sbc ews धर्म जात जाति जाती पोटजात उपजाति समाज प्रवर्ग खुला ओबीसी`);

/** Religion, caste and sub-caste share a line in any order, so both readers know all three. */
const community = new Lexicon([...RELIGIONS, ...CASTES]);
export const isReligion = (term: string) => SUGGESTIONS.religion.includes(term);
export const communityNamesIn = (text: string) =>
  scanPhrases(community, text).flatMap((tokens) => namesAmong(tokens, FILLER));

export const religionOfSect = hierarchy(SECTS);
export const isSect = (term: string) => religionOfSect(term).length > 0;

/** A sect stands for its religion, unless the text names one. */
export function readReligion(text: string): Thing[] {
  const names = communityNamesIn(text);
  const above = names.some(({ term = '' }) => isReligion(term)) ? undefined : religionOfSect;
  return names.map((name) => ({
    ...thingOf(name, above),
    background: !isReligion(name.term ?? ''),
  }));
}

export const readCaste = (text: string): Thing[] =>
  withStatedParents(
    communityNamesIn(text).map((name) =>
      name.term === undefined
        ? thingOfAnyWord(name)
        : { ...thingOf(name, widerCastes), background: isReligion(name.term) },
    ),
  );

function listReader(entries: readonly Entry[], filler: string): (text: string) => Thing[] {
  const [lexicon, ignored] = [new Lexicon(entries), wordSet(filler)];
  return (text) =>
    scanPhrases(lexicon, text).flatMap((tokens) =>
      namesAmong(tokens, ignored).map((name) => thingOf(name)),
    );
}

export const readMotherTongue = listReader(
  [
    ...listedEntries('motherTongue'),
    ...entriesOf({ Bengali: 'Bangla', Odia: 'Oriya, उड़िया', Hindi: 'हिन्दी', Marwari: 'Marwadi' }),
  ],
  'language bhasha भाषा',
);

export const readGotra = listReader(
  [
    ...listedEntries('gotra'),
    ...entriesOf({
      Angiras: 'Angirasa',
      Bharadwaj: 'Bharadwaja, भारव्दाज',
      Gautam: 'Gautama, Gowtham',
      Goyal: 'Goel',
      Harita: 'Haritasa, Haritas',
      Jamadagni: 'Jamadagnya',
      Kashyap: 'Kashyapa, Kasyap, Kasyapa',
      Kaundinya: 'Kaundanya, Kaundilya, Kondinya',
      Kaushik: 'Kaushika',
      Parashar: 'Parashara',
      Shandilya: 'Sandilya, Shandil, Sandil',
      Vasishtha:
        'Vashishtha, Vashishta, Vashisht, Vashisth, Vasishta, Vasistha, Vashistha, Vasista, Vashista, Vashist, वशिष्ठ, वशिष्ट',
      Vatsa: 'Vats, Srivatsa, Shrivatsa',
    }),
  ],
  'gotra gotram gothram gothra rishi self own स्वयं गोत्र गोत्री ऋषि ऋषी',
);

export const readWorkField = listReader(listedEntries('workField'), 'sector field industry क्षेत्र');

export const readComplexion = listReader(listedEntries('skinColor'), 'complexion वर्ण रंग');
