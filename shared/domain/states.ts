import { bareLetters } from './input/clean.ts';
import { accept, refuse, type Parsed } from './input/parsed.ts';
import { isAbroad } from './places/countries.ts';

/** The 28 states and 8 union territories. */
export const STATES = [
  'Maharashtra',
  'Andaman and Nicobar Islands',
  'Andhra Pradesh',
  'Arunachal Pradesh',
  'Assam',
  'Bihar',
  'Chandigarh',
  'Chhattisgarh',
  'Dadra and Nagar Haveli and Daman and Diu',
  'Delhi',
  'Goa',
  'Gujarat',
  'Haryana',
  'Himachal Pradesh',
  'Jammu and Kashmir',
  'Jharkhand',
  'Karnataka',
  'Kerala',
  'Ladakh',
  'Lakshadweep',
  'Madhya Pradesh',
  'Manipur',
  'Meghalaya',
  'Mizoram',
  'Nagaland',
  'Odisha',
  'Puducherry',
  'Punjab',
  'Rajasthan',
  'Sikkim',
  'Tamil Nadu',
  'Telangana',
  'Tripura',
  'Uttar Pradesh',
  'Uttarakhand',
  'West Bengal',
] as const;
export type State = (typeof STATES)[number];

/** Hindi, Marathi, former and short names. */
const OTHER_NAMES: Record<State, string> = {
  Maharashtra: 'महाराष्ट्र, MH, Maharastra',
  'Andaman and Nicobar Islands':
    'अंडमान और निकोबार द्वीपसमूह, अंदमान आणि निकोबार बेटे, Andaman and Nicobar',
  'Andhra Pradesh': 'आंध्र प्रदेश, AP',
  'Arunachal Pradesh': 'अरुणाचल प्रदेश',
  Assam: 'असम, आसाम',
  Bihar: 'बिहार',
  Chandigarh: 'चंडीगढ़, चंदीगड',
  Chhattisgarh: 'छत्तीसगढ़, छत्तीसगड, Chattisgarh, Chhatisgarh',
  'Dadra and Nagar Haveli and Daman and Diu':
    'दादरा और नगर हवेली और दमन और दीव, दादरा आणि नगर हवेली आणि दमण आणि दीव, Dadra and Nagar Haveli, Daman and Diu',
  Delhi: 'दिल्ली, New Delhi, NCT of Delhi, नई दिल्ली, नवी दिल्ली',
  Goa: 'गोवा',
  Gujarat: 'गुजरात, Gujrat',
  Haryana: 'हरियाणा',
  'Himachal Pradesh': 'हिमाचल प्रदेश, HP',
  'Jammu and Kashmir': 'जम्मू और कश्मीर, जम्मू आणि काश्मीर, J&K, जम्मू-कश्मीर, जम्मू-काश्मीर',
  Jharkhand: 'झारखंड',
  Karnataka: 'कर्नाटक, Karnatak',
  Kerala: 'केरल, केरळ, Keralam',
  Ladakh: 'लद्दाख, लडाख',
  Lakshadweep: 'लक्षद्वीप',
  'Madhya Pradesh': 'मध्य प्रदेश, MP',
  Manipur: 'मणिपुर, मणिपूर',
  Meghalaya: 'मेघालय',
  Mizoram: 'मिज़ोरम, मिझोराम',
  Nagaland: 'नागालैंड, नागालँड',
  Odisha: 'ओडिशा, Orissa, उड़ीसा, ओरिसा',
  Puducherry: 'पुदुचेरी, पुद्दुचेरी, Pondicherry',
  Punjab: 'पंजाब',
  Rajasthan: 'राजस्थान',
  Sikkim: 'सिक्किम, सिक्कीम',
  'Tamil Nadu': 'तमिलनाडु, तामिळनाडू, TN',
  Telangana: 'तेलंगाना, तेलंगणा',
  Tripura: 'त्रिपुरा',
  'Uttar Pradesh': 'उत्तर प्रदेश, UP',
  Uttarakhand: 'उत्तराखंड, Uttaranchal',
  'West Bengal': 'पश्चिम बंगाल, WB',
};

let statesByName: Map<string, State> | undefined;

export function parseState(typed: string): Parsed<State> {
  statesByName ??= new Map(
    STATES.flatMap((state) =>
      [state, ...OTHER_NAMES[state].split(', ')].map((name) => [bareLetters(name), state]),
    ),
  );
  const state = statesByName.get(bareLetters(typed));
  return state ? accept(state) : refuse('notAChoice');
}

/** `null` abroad, where `state` is any region: Pakistan has a Punjab too. */
export function indianStateOf(
  address: { country?: string | null; state?: string | null } | null | undefined,
): State | null {
  return isAbroad(address) ? null : (STATES.find((state) => state === address?.state) ?? null);
}
