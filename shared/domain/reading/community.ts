import { SUB_CASTES } from '../sub-castes.ts';
import { SUGGESTIONS } from '../suggestions.ts';
import { entriesOf, Lexicon, type Entry } from './lexicon.ts';
import { listedEntries } from './listed.ts';
import {
  hierarchy,
  namesAmong,
  scanPhrases,
  thingOf,
  unlistedKey,
  withStatedParents,
  type Thing,
} from './things.ts';
import { wordSet } from './words.ts';

const RELIGIONS = [
  ...listedEntries('religion'),
  ...entriesOf({
    Hindu: 'Hinduism, हिन्दू, हिंदु',
    Muslim: 'Islam, Musalman, इस्लाम, मुसलमान',
    Buddhist: 'Buddhism, Bauddha, Boudh, Buddha, Navbauddha, Neo-Buddhist, नवबौद्ध',
    Christian: 'Christianity, ख्रिस्ती, इसाई, क्रिश्चियन',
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
    Chambhar: 'Charmakar, चर्मकार',
    CKP: 'Chandraseniya Kayastha Prabhu, चांद्रसेनीय कायस्थ प्रभू',
    Gosavi: 'Goswami, गोस्वामी',
    Gujar: 'Gurjar',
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
    Kokanastha: 'Konkanastha, Koknastha, Chitpavan, चित्पावन',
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
const isReligion = (term: string) => SUGGESTIONS.religion.includes(term);
const namesIn = (text: string) =>
  scanPhrases(community, text).flatMap((tokens) => namesAmong(tokens, FILLER));

export const readReligion = (text: string): Thing[] =>
  namesIn(text).map((name) => ({ ...thingOf(name), background: !isReligion(name.term ?? '') }));

export const readCaste = (text: string): Thing[] =>
  withStatedParents(
    namesIn(text).map((name) => {
      if (name.term !== undefined) {
        return { ...thingOf(name, widerCastes), background: isReligion(name.term) };
      }
      // Any word of it may be the caste, and the others its branch.
      const words = name.words.length > 1 ? name.words : [];
      return { ...thingOf(name), within: words.map((word) => unlistedKey([word])) };
    }),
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
      Bharadwaj: 'Bharadwaja',
      Gautam: 'Gautama, Gowtham',
      Goyal: 'Goel',
      Harita: 'Haritasa, Haritas',
      Kashyap: 'Kashyapa, Kasyap, Kasyapa',
      Kaushik: 'Kaushika',
      Parashar: 'Parashara',
      Shandilya: 'Sandilya',
      Vasishtha: 'Vashishtha, Vashishta, Vashisht, Vashisth, Vasishta, वशिष्ठ, वशिष्ट',
      Vatsa: 'Vats',
    }),
  ],
  'gotra gotram gothram gothra rishi गोत्र गोत्री ऋषि ऋषी',
);

export const readWorkField = listReader(listedEntries('workField'), 'sector field industry क्षेत्र');

export const readComplexion = listReader(listedEntries('skinColor'), 'complexion वर्ण रंग');
