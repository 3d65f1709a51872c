import { LANGUAGES } from '../languages.ts';
import { COUNTRIES, countryCode, type Country } from '../places/countries.ts';
import { bareLetters } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

/** Short, former and other names, and the places that people name in place of their country. */
// prettier-ignore
const OTHER_NAMES: Partial<Record<Country, string>> = {
  India: 'Bharat, Hindustan, IND, Indian, इंडिया, हिंदुस्तान, हिंदुस्थान',
  'United States': 'USA, US of A, America, United States of America, अमेरिका, अमरीका, अमेरीका, यूएस, यूएसए',
  'United Kingdom': 'UK, Britain, Great Britain, England, Scotland, Wales, Northern Ireland, London, यूके, ब्रिटेन, ब्रिटन, इंग्लैंड, इंग्लंड, स्कॉटलैंड, स्कॉटलंड, लंदन, लंडन',
  'United Arab Emirates': 'UAE, Emirates, Dubai, Abu Dhabi, Sharjah, Ajman, यूएई, दुबई, अबू धाबी, अबुधाबी, शारजाह, शारजा',
  'Saudi Arabia': 'KSA, Saudi, Riyadh, Jeddah, Dammam, सऊदी, सौदी',
  Qatar: 'Doha, दोहा',
  Oman: 'Muscat, मस्कत',
  Kuwait: 'कुवेत, कुवैत',
  Bahrain: 'Manama, बहरीन, बहारीन',
  Australia: 'AUS, Sydney, Melbourne, आस्ट्रेलिया',
  Canada: 'Toronto, Vancouver, कनाडा, कॅनडा',
  Germany: 'Deutschland',
  Netherlands: 'Holland, हॉलैंड, हॉलंड, नीदरलैंड, नेदरलँड',
  Ireland: 'Republic of Ireland, Dublin',
  'New Zealand': 'न्यूजीलंड, न्यूझीलँड',
  Singapore: 'सिंगापुर, सिंगापूर',
  'South Korea': 'Korea, Republic of Korea, कोरिया',
  'Hong Kong': 'हाँगकाँग, हांगकांग',
  Czechia: 'Czech Republic',
  Myanmar: 'Burma',
  'Sri Lanka': 'Ceylon',
};

/** Short and long "u" are written either way: युके, यूके. */
const keyOf = (name: string) => bareLetters(name.replace(/^\s*the /i, '')).replaceAll('ू', 'ु');

/** A sheet that has one of these for a country more likely means an Indian state, or "not available". */
const STATE_CODES = /^(?:AR|AS|BR|CG|GA|LA|MH|ML|MN|MP|MZ|NA|PY|SK|TG|TN)$/;

function allNames(): Map<string, Country> {
  const inLanguages = LANGUAGES.map((each) => new Intl.DisplayNames(each, { type: 'region' }));
  const names = new Map<string, Country>();
  for (const country of COUNTRIES) {
    const code = countryCode(country) ?? '';
    for (const name of [
      country,
      ...inLanguages.map((each) => each.of(code) ?? country),
      ...(OTHER_NAMES[country]?.split(', ') ?? []),
      ...(STATE_CODES.test(code) ? [] : [code]),
    ]) {
      names.set(keyOf(name), country);
    }
  }
  return names;
}

let countriesByName: Map<string, Country> | undefined;

/** A country in any of the three languages. In "Dallas, USA" or "UAE (Dubai)", one part names it. */
export function parseCountry(typed: string): Parsed<Country> {
  const listed = COUNTRIES.find((country) => country === typed);
  if (listed) return accept(listed);
  const names = (countriesByName ??= allNames());
  // Beside a town, two letters are often its state, as in "San Jose, CA".
  const named = typed.split(/[,()/]/, 6).filter((part) => /^u[sk]$|.../.test(keyOf(part)));
  const parts = names.has(keyOf(typed)) ? [typed] : named;
  const [country, another] = new Set(parts.flatMap((part) => names.get(keyOf(part)) ?? []));
  return country && !another ? accept(country) : refuse('countryUnknown');
}
