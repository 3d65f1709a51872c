import { plainText } from './input/clean.ts';

/** Hindu comes first, so that "Hindu Buddhist" is still asked for a horoscope. */
const WORDS = {
  Hindu: /\bhind[uo]|हिं?(?:न्)?द[ुू]/,
  Jain: /\bjain|जैन/,
  Sikh: /\bsikh|[सश][िी](?:क्|\u0971)?ख/,
  Muslim:
    /\b(?:m[uo]s+[al]|islam|m[ou]ham|sunni|shia|bohra)|म[ुू]स्?[लळ]|इस्?ला|सुन्नी|शिया|बोहरा|مسل|اسلام/,
  Christian:
    /\b(?:[ck]h?ri(?:st|s?ch)|xtian|catholic|protestant|isai)|[कख]्?ि?[रऱ][िीै][सशषछ]|[इई]साई|मसीह|क[ॅैॉ]थ|عیسائی/,
  Buddhist: /\b(?:n[ae][vo]a?)?bh?(?:u|au|ou)dd?h|ब[ौुो](?:द्)?ध|पौत्त/,
  Parsi: /\b(?:pars[ie]|zoroast)|पार[सश]ी/,
  Jewish: /\bjew|यहूदी|ज्यू/,
  'No religion': /\b(?:no religion|atheist)|धर्म (?:नाही|नहीं)|नास्तिक|निधर्मी/,
};
export type Religion = keyof typeof WORDS;
const RELIGIONS = Object.keys(WORDS) as Religion[];

/** Unicode lays out the scripts from Bengali to Malayalam in the same order as Devanagari. */
const inDevanagari = (text: string) =>
  text.replace(/[\u0980-\u0d7f]/g, (letter) =>
    String.fromCharCode(0x900 + (letter.charCodeAt(0) % 0x80)),
  );

/** The religion that a text names, as in "Sunni Muslim" or नवबौद्ध. It decides only what is asked. */
export function religionIn(typed: string | null | undefined): Religion | undefined {
  const text = inDevanagari(plainText(typed ?? ''));
  return RELIGIONS.find((religion) => WORDS[religion].test(text));
}

/** Whether its families usually keep a horoscope and a gotra. An unknown religion may. */
export function keepsHoroscopes(typed: string | null | undefined): boolean {
  const religion = religionIn(typed);
  return !religion || ['Hindu', 'Jain', 'Sikh'].includes(religion);
}
