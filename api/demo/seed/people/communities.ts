import type { Weighted } from '../../drawings/chance.ts';
import { CHRISTIAN, MARATHI, MUSLIM, names, NORTHERN, SIKH } from './names.ts';
import type { GivenNames, Name } from './names.ts';
import { REGIONS, type Place } from './places.ts';

export interface Community {
  religion: string;
  caste: string | null;
  subCastes: string[];
  motherTongue: string;
  givenNames: GivenNames;
  surnames: Name[];
  places: Weighted<Place>;
  isVegetarian: boolean;
}

const community = (
  caste: string | null,
  surnames: string,
  rest: Partial<Community> = {},
): Community => ({
  religion: 'Hindu',
  caste,
  subCastes: [],
  motherTongue: 'Marathi',
  givenNames: MARATHI,
  surnames: names(surnames),
  places: REGIONS.maharashtra,
  isVegetarian: false,
  ...rest,
});

const isVegetarian = true;
const { vidarbha, marathwada, khandesh, konkan, south, goa, north, gujarat } = REGIONS;
const northern = { motherTongue: 'Hindi', givenNames: NORTHERN, places: north, isVegetarian };

export const MARATHA = community(
  'Maratha',
  `Patil पाटील, Jadhav जाधव, Pawar पवार, Shinde शिंदे, More मोरे, Deshmukh देशमुख, Kadam कदम,
  Chavan चव्हाण, Bhosale भोसले, Sawant सावंत, Salunkhe साळुंखे, Jagtap जगताप, Mohite मोहिते,
  Ghorpade घोरपडे, Nikam निकम, Thorat थोरात`,
  { subCastes: ['96 Kuli'] },
);

// prettier-ignore
export const COMMUNITIES: Weighted<Community> = [
  [MARATHA, 30],
  [community('Brahmin', 'Kulkarni कुलकर्णी, Deshpande देशपांडे, Joshi जोशी, Pathak पाठक',
    { subCastes: ['Deshastha'], isVegetarian }), 7],
  [community('Brahmin', 'Gokhale गोखले, Apte आपटे, Bapat बापट, Lele लेले, Sathe साठे',
    { subCastes: ['Kokanastha'], isVegetarian }), 4],
  [community('Kunbi', 'Wankhede वानखेडे, Raut राऊत, Gawande गावंडे, Bhoyar भोयर',
    { subCastes: ['Tirale'], places: vidarbha }), 7],
  [community('Mali', 'Mali माळी, Sasane ससाणे, Borate बोराटे, Tilekar टिळेकर',
    { subCastes: ['Phul Mali'] }), 6],
  [community('Dhangar', 'Kolekar कोळेकर, Shendge शेंडगे, Waghmode वाघमोडे, Kharat खरात',
    { subCastes: ['Hatkar', 'Khutekar'] }), 5],
  [community('Vanjari', 'Sanap सानप, Ghuge घुगे, Nagare नागरे', { places: marathwada }), 3],
  [community('Leva Patil', 'Chaudhari चौधरी, Mahajan महाजन, Narkhede नारखेडे', { places: khandesh }), 3],
  [community('Teli', 'Karpe कर्पे, Kshirsagar क्षीरसागर, Shelar शेलार'), 2],
  [community('Sonar', 'Potdar पोतदार, Dahale डहाळे, Vispute विसपुते'), 2],
  [community('Chambhar', 'Sonawane सोनवणे, Satpute सातपुते'), 2],
  [community('Agri', 'Mhatre म्हात्रे, Bhoir भोईर, Gharat घरत', { places: konkan }), 2],
  [community('CKP', 'Pradhan प्रधान, Gupte गुप्ते, Karnik कर्णिक', { places: konkan }), 2],
  [community('Lingayat', 'Swami स्वामी, Hiremath हिरेमठ, Birajdar बिराजदार',
    { motherTongue: 'Kannada', places: south, isVegetarian }), 3],
  [community('Mahar', 'Kamble कांबळे, Gaikwad गायकवाड, Waghmare वाघमारे, Meshram मेश्राम',
    { religion: 'Buddhist' }), 6],
  [community('Digambar', 'Chougule चौगुले, Magdum मगदूम, Upadhye उपाध्ये',
    { religion: 'Jain', places: south, isVegetarian }), 2],
  [community('Shwetambar', 'Shah शाह, Mehta मेहता, Doshi दोशी',
    { ...northern, religion: 'Jain', motherTongue: 'Gujarati', places: gujarat }), 2],
  [community('Maheshwari', 'Rathi राठी, Somani सोमाणी, Lahoti लाहोटी',
    { ...northern, motherTongue: 'Marwari' }), 2],
  [community('Agarwal', 'Agarwal अग्रवाल, Goyal गोयल, Bansal बंसल', northern), 2],
  [community('Brahmin', 'Sharma शर्मा, Mishra मिश्रा, Tiwari तिवारी', northern), 2],
  [community('Sunni', 'Shaikh शेख, Sayyad सय्यद, Pathan पठाण, Inamdar इनामदार',
    { religion: 'Muslim', motherTongue: 'Urdu', givenNames: MUSLIM }), 4],
  [community(null, "D'Souza डिसूझा, Fernandes फर्नांडिस, Pereira परेरा",
    { religion: 'Christian', motherTongue: 'Konkani', givenNames: CHRISTIAN, places: goa }), 2],
  [community('Jat', 'Gill गिल, Sandhu संधू',
    { religion: 'Sikh', motherTongue: 'Punjabi', givenNames: SIKH, places: north }), 1],
];
