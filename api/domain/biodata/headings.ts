// Lines that give no value: invocations, titles, greetings and the headings of sections.
import type { Gender } from '#shared/domain/choices.ts';
import { commaList } from '#shared/domain/reading/words.ts';
import { isRelative, type Entry, type Section } from './entry.ts';
import { labelOf } from './labels.ts';
import type { Row } from './rows.ts';
import { anyOf, hasWords, isOneSlipFrom, outlineOf, trimmed, wordsIn } from './text.ts';

const LONGEST_HEADING = 80;

const INVOCATION =
  anyOf(`नमः?, प्रसन्न$, नमो, ॐ, ओम$, गणेशाय, namah?a?, prasann?a?$, namo, om$, ganeshay?a?,
  bismillah\\S*, बिस्मिल्ला\\S*, in the name of, 786, waheguru, वाहेगुर[ुू], satnam, [ie]k onkar, सतनाम,
  ja[iy] (?:shr[ie]+|bhim|jinendra|mata|shiv\\S+), जय (?:श्री|भीम|जिनेंद्र|जिनेन्द्र|माता|शिव\\S+|मल्हार|भवानी|जिजाऊ),
  praise the lord, praise be, god is love, प्रेम है$, प्रीती आहे$, ^श्री$, ^shr[ie]+$, शुभ विवाह, shubh vivah`);
const BETWEEN_BARS =
  /^(?:॥|\|\||।।|!!).*(?:॥|\|\||।।|!!)$|^[^a-z\d\u0900-\u097f]*[\u0600-\u06ff\u0a74]/i;
const GREETING = anyOf(
  `namaste, namaskar, hello, hi, dear, good (?:morning|evening|afternoon), sir, madam,
  as+alam\\S*(?: [uo])?(?: ?[aw]+laikum)?, sat sri akal, thanks?(?: you)?, regards, forwarded, नमस्कार,
  नमस्ते, धन्यवाद, सप्रेम, राम राम, प्रणाम, सादर, जी, सर, all, everyone`,
  'gi',
);
const TITLE =
  anyOf(`bio[ -]?data, बायो ?ड[ाेॅ]टा, परिचय ?पत्र(?:िका|क)?, परिचय, जीवन ?वृत्त?, resume, profile,
  parichay(?: patra)?, प्रोफ़?ाइल`);
const AROUND_TITLE = anyOf(
  `marriage, matrimonial, wedding, my, for, of, the, s, विवाह, वैवाहिक, लग्नाचा,
  लग्नासाठी, विवाहासाठी, शादी, हेतु, का, की, के, लिए, यांचा, यांचे, हिचा, याचा, जीवन`,
  'gi',
);
const GROOM = anyOf(
  'boy, groom, bridegroom, मुला(?:च[ाीे]), वरा(?:च[ाीे]), वर, लड़के, युवक, mulach[aei], ladke',
);
const BRIDE = anyOf(
  'girl, bride, मुली(?:च[ाीे]), वध[ूु](?:च[ाीे])?, लड़की, युवती, कन्या, mulich[aei], ladki',
);
const WANTED = anyOf('wanted, required, needed, पाहिजे, हवा, हवी, चाहिए, चाहिये, तलाश');

/** Words such as "details", which make a heading of what they follow. */
const DETAILS = anyOf(
  `details?, information, info, background, particulars, profile, members, and, other,
  about(?= (?:the )?(?:bride|groom|boy|girl)),
  माहिती, तपशील, विवरण, जानकारी, परिचय, पार्श्वभूमी, पृष्ठभूमि, ब्यौरा, व, आणि, और, एवं, की, का, mahiti, jankari`,
  'gi',
);
const SECTIONS: [Section, RegExp][] = [
  [
    'family',
    /^(?:(?:about |my |our )*family|कौं?ट(?:ु|ू)ं?बिक|कुटुंब(?:ाची)?|पारिवारिक|परिवार|kautumbik|parivar)$/i,
  ],
  ['contact', /^(?:(?:contact|address|residence|संपर्क|संपर्काची|सम्पर्क|पत्ता|पता|पत्त्याची|पते) ?){2}$/i],
  [
    'self',
    /^(?:(?:personal|basic|general|birth|physical|religious|social|horoscope|astro\S*|kundali|lifestyle|education(?:al)?|career|profession(?:al)?|work|occupation|वैयक्तिक|वैयक्तीक|व्यक्तिगत|सामान्य|सर्वसाधारण|धार्मिक|जन्म|पत्रिका|पत्रिकेची|जन्मपत्रिका|कुंडली|ज्योतिष\S*|शारीरिक|शैक्षणिक|व्यावसायिक|शिक्षण|शिक्षा|नोकरी|व्यवसाय|करिअर|इतर|अन्य) ?){0,3}$/i,
  ],
];

const COMMON_WORDS = commaList(`personal, family, details, information, biodata, माहिती, कौटुंबिक,
  वैयक्तिक, पारिवारिक, व्यक्तिगत, विवरण, जानकारी, बायोडाटा, परिचय, परिचयपत्र, गणेशाय, प्रसन्न`);

const mendedWord = (word: string) =>
  COMMON_WORDS.find(
    (each) => outlineOf(each) === outlineOf(word) || isOneSlipFrom(each, word.toLowerCase()),
  ) ?? word;

/** The gender that a title gives. वर पाहिजे is the title of a woman's biodata. */
export function genderInTitle(text: string): Gender | undefined {
  const [groom, bride] = [GROOM.test(text), BRIDE.test(text)];
  if (groom === bride) return undefined;
  return groom === WANTED.test(text) ? 'Female' : 'Male';
}

/** What a title such as "Biodata of Asha Rao" says besides being one. */
export const besideTitle = (text: string) =>
  trimmed(
    [TITLE, GROOM, BRIDE, WANTED, AROUND_TITLE]
      .reduce((rest, words) => rest.replace(words, ' '), text)
      .replace(/['’॥]/g, ' '),
  );

const WANTS =
  /^(?:wanted:? (?:an? )?(?:bride|groom)|(?:bride|groom) (?:wanted|required)|(?:वर|वध[ूु]) (?:पाहिजे|हव[ाी]|चाहिए))(?: for (?:an? )?|[ :,–-]+(?=.*(?:19|20)\d\d))/i;

/** The "Bride wanted for" of an advertisement. The rest is about the candidate, and no wish. */
export const advertisedIn = (text: string) => WANTS.exec(text)?.[0];

export const isTitle = (text: string) => TITLE.test(text);

function isOrnament(text: string): boolean {
  const isInvocation = !/:.*\S/.test(text.replace(/[|।॥]/g, '')) && INVOCATION.test(text);
  if (isInvocation || BETWEEN_BARS.test(text)) return true;
  if (!hasWords(text.replace(GREETING, ''))) return hasWords(text);
  return (TITLE.test(text) || WANTED.test(text)) && !hasWords(besideTitle(text));
}

/** A heading that is a label too, such as "Education details", takes the lines below as its value. */
export function headingIn(written: string, row: Row): Entry | undefined {
  if (written.length > LONGEST_HEADING) return undefined;
  const text = row.pictured ? written.replace(/\S{5,}/g, mendedWord) : written;
  const entry = { caption: trimmed(text), value: '', rows: [row] };
  if (isOrnament(text.trim())) return { ...entry, isOrnament: true };
  if (/\d/.test(text) || /[:\t].*[^\s:-]/.test(text.trim())) return undefined;

  const words = wordsIn(text.replace(DETAILS, ' '));
  const saysDetails = words.length < wordsIn(text).length;
  const label = labelOf(words);
  if (words.length === 0 && !saysDetails) return undefined;
  const opens = SECTIONS.find(([, names]) => names.test(words.join(' ')))?.[0];
  if (opens === 'family') return { ...entry, opens };
  // A lone "Occupation" may be the father's, with its value below.
  if (!saysDetails && label) return undefined;
  if (label?.gender) return { ...entry, opens: 'self' };
  if (!label || !saysDetails) return opens && { ...entry, opens };
  if (label.topic === 'dateOfBirth') return { ...entry, opens: 'self' };
  if (label.topic === 'phone') return { ...entry, label, opens: 'contact' };
  if (label.person === 'partner') return { ...entry, label, opens: 'partner' };
  return { ...entry, label, opens: isRelative(label.person) ? 'family' : opens };
}
