import { plainText } from '../input/clean.ts';

const SUBJECT =
  '(?:(?:caste|religion|language|state|place)s?|education|income|height|age|city|cities|जात[िी]?|जातीच[ीे]|धर्म|भाषा|शिक्षण|शिक्षा|उत्पन्न|आय|उंची|कद|वय|उम्र|शहर|राज्य)';
const INDIFFERENT = [
  'any(?: ?(?:one|thing|where|other))?(?: in india)?|all|(?:all|pan) india|open(?: to all)?',
  'none|nil|n/?a|-+|inter[ -]?caste|(?:आ|अ)ंतर्?जातीय',
  "no (?:\\S+ )?(?:bar|preferences?|expectations?|conditions?|limit)|do(?:es)? ?n[o'’]?t matter",
  'not (?:specified|important|required|applicable)|koi bhi|kon[a-z]{1,3}hi',
  'कोई भी|कुछ भी|कहीं भी|सभी|सब|(?:कोई )?(?:\\S+ )?(?:बंधन|शर्त|अपेक्षा) नहीं|कोई नहीं',
  '(?:कोणत|कुठल|कित)[ाीे]ही|कुठेही|काहीही|सर्व|(?:\\S+ )?(?:अट|बंधन|अपेक्षा) नाही',
].join('|');
const ANY = new RegExp(
  `^(?:${SUBJECT} )?(?:${INDIFFERENT})(?: ${SUBJECT})?(?: (?:ok|is fine|will do|चलेग[ाी]|चालेल))?[.।!]?$`,
);

/** Whether the text says that anything will do: "Any", "caste no bar", "कोई भी", "अट नाही". */
export const meansAny = (text: string) => ANY.test(plainText(text));
