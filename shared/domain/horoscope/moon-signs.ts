import { entriesOf, Lexicon, type Entry } from '../reading/lexicon.ts';
import { commaList, wordSet, wordsOf } from '../reading/words.ts';

/** Most names are also written without their last "a": Mesh, Shravan. */
const withShortForms = (entries: Entry[]) =>
  entries.map(([term, names]): Entry => [term, [...names, term.replace(/a$/, '')]]);

const RASHIS = new Lexicon(
  withShortForms(
    entriesOf({
      Mesha: 'मेष, मेश, Aries, Mesham',
      Vrishabha: 'वृषभ, वृष, ऋषभ, Vrish, Vrisha, Rishabha, Rishabh, Rishabam, Taurus',
      Mithuna: 'मिथुन, Gemini, Mithunam',
      Karka: 'कर्क, Karkata, Kataka, Karkataka, Cancer',
      Simha: 'सिंह, सिह, सिंव्ह, Sinh, Sinha, Singh, Leo',
      Kanya: 'कन्या, Kanni, Virgo',
      Tula: 'तुला, तूळ, तुळ, तुल, तूल, Thula, Thulam, Libra',
      Vrishchika: 'वृश्चिक, वृच्छिक, Vrischika, Vrischik, Scorpio',
      Dhanu: 'धनु, धनू, धन, धनुष, Dhanus, Dhanur, Dhanush, Sagittarius',
      Makara: 'मकर, Makaram, Capricorn',
      Kumbha: 'कुंभ, Kumbham, Aquarius',
      Meena: 'मीन, मिन, Min, Meenam, Pisces',
    }),
  ),
);

const HALVES = {
  Purva: 'Purva, Purv, Poorva, P, पूर्वा, पुर्वा, पूर्व, पुर्व, पू, पु',
  Uttara: 'Uttara, Uttar, Uthara, U, उत्तरा, उत्तर, उ',
};
const PAIRS = {
  Phalguni: 'Phalguni, Phalgun, फाल्गुनी, फाल्गुन, फा',
  Ashadha: 'Ashadha, Ashadh, Ashada, shadha, shadh, shada, आषाढा, आषाढ, षाढा, षाढ, षाडा, षा',
  Bhadrapada: 'Bhadrapada, Bhadrapad, Bhadra, भाद्रपदा, भाद्रपद, भाद्र, भा',
};

/** Three nakshatras are called Purva, and three Uttara. */
const PAIRED = Object.entries(HALVES).flatMap(([half, starts]): Entry[] => [
  [half, commaList(starts).filter((start) => start.length > 2)],
  ...Object.entries(PAIRS).map(([pair, ends]): Entry => [
    `${half} ${pair}`,
    commaList(starts).flatMap((start) => commaList(ends).map((end) => `${start} ${end}`)),
  ]),
]);

const NAKSHATRAS = new Lexicon([
  ...PAIRED,
  ...withShortForms(
    entriesOf({
      Ashwini: 'अश्विनी, Aswini, Ashwathi, Aswathy',
      Bharani: 'भरणी',
      Krittika: 'कृत्तिका, Karthika',
      Rohini: 'रोहिणी',
      Mrigashira: 'मृगशिरा, मृगशीर्ष, मृगशिर, मृग, Mrigashirsha, Mrigasira, Mrig, Mriga',
      Ardra: 'आर्द्रा, आद्रा, Arudra, Thiruvathira',
      Punarvasu: 'पुनर्वसु, Punarpoosam',
      Pushya: 'पुष्य, Pushyami, Poosam',
      Ashlesha: 'आश्लेषा, Aslesha, Ayilyam',
      Magha: 'मघा, Makha, Magam',
      'Purva Phalguni': 'Pubba, Pooram',
      'Uttara Phalguni': 'Uthram, Uthiram',
      Hasta: 'हस्त, Hastham',
      Chitra: 'चित्रा, Chithira',
      Swati: 'स्वाती, Swathi',
      Vishakha: 'विशाखा, Visakha, Visakam',
      Anuradha: 'अनुराधा, Anusham',
      Jyeshtha: 'ज्येष्ठा, जेष्ठा, ज्येष्टा, जेष्टा, ज्येष्ठ, Jeshtha, Jyeshta, Jyestha, Kettai',
      Mula: 'मूळ, मुळ, मूल, मुल, मूळा, Mool, Moolam',
      'Purva Ashadha': 'Pooradam',
      'Uttara Ashadha': 'Uthradam',
      Shravana: 'श्रवण, Sravana, Thiruvonam',
      Dhanishta: 'धनिष्ठा, धनिष्टा, Dhanishtha, Dhanista, Avittam',
      Shatabhisha: 'शततारका, शतभिषा, शततारा, Shatataraka, Shatabhishak, Satabhisha, Sadayam',
      'Purva Bhadrapada': 'Poorattathi',
      'Uttara Bhadrapada': 'Uthrattathi, Uthirattathi',
      Revati: 'रेवती, Revathi',
    }),
  ),
]);

const FILLER =
  wordSet(`rashi raashi rasi ras raas nakshatra nakshatram star charan pada pad padam st
  nd rd th राशी राशि रास नक्षत्र चरण पाद पद ला ले रा रे था थे`);
const PADAS = [
  '1 i first प्रथम पहिला पहिले पहला',
  '2 ii second द्वितीय दुसरा दुसरे दूसरा',
  '3 iii third तृतीय तिसरा तिसरे तीसरा',
  '4 iv fourth चतुर्थ चौथा चौथे',
].map(wordSet);

const padaOf = (word: string) => PADAS.findIndex((names) => names.has(word)) + 1;

/** The one name that the words give, however often: "Mesh (Aries)". */
function soleName(lexicon: Lexicon, words: string[]): string | undefined {
  const tokens = lexicon.scan(words.filter((word) => !FILLER.has(word)));
  const [name, ...others] = new Set(tokens.map(({ term }) => term));
  return others.length === 0 ? name : undefined;
}

/** The listed rashi, if the text says that and no more. */
export const readRashi = (text: string) => soleName(RASHIS, wordsOf(text));

interface StatedNakshatra {
  /** Three for a bare Purva or Uttara, and none if the text says anything else. */
  names: string[];
  pada?: number;
}

/** Reads "उत्तरा (भाद्रपदा)" and "श्रवण १ ला चरण". */
export function readNakshatra(text: string): StatedNakshatra {
  const words = wordsOf(text);
  const [pada, ...morePadas] = words.map(padaOf).filter(Boolean);
  const name = soleName(
    NAKSHATRAS,
    words.filter((word) => !padaOf(word)),
  );
  if (!name || morePadas.length > 0) return { names: [] };
  const isHalf = Object.hasOwn(HALVES, name);
  return { names: isHalf ? Object.keys(PAIRS).map((pair) => `${name} ${pair}`) : [name], pada };
}

/** The listed nakshatra, if the text says that and no more. */
export function listedNakshatra(text: string): string | undefined {
  const { names, pada } = readNakshatra(text);
  return names.length === 1 && !pada ? names[0] : undefined;
}

/** Moves a pada that is written beside the nakshatra to its own field, unless that holds another. */
export function withPadaApart<Values extends { nakshatra?: unknown; pada?: unknown }>(
  values: Values,
): Values {
  if (typeof values.nakshatra !== 'string') return values;
  const { names, pada } = readNakshatra(values.nakshatra.slice(0, 100));
  const fits = names.length === 1 && pada && Number(values.pada || pada) === pada;
  return fits ? { ...values, nakshatra: names[0], pada } : values;
}
