import { LANGUAGES } from '../languages.ts';
import { COUNTRIES, countryCode, type Country } from '../places/countries.ts';
import { bareLetters } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

/** Short, former and other names. */
// prettier-ignore
const OTHER_NAMES: Partial<Record<Country, string>> = {
  India: 'Bharat, Hindustan, IND, Indian, इंडिया, हिंदुस्तान, हिंदुस्थान',
  'United States': 'USA, US of A, America, United States of America, अमेरिका, अमरीका, अमेरीका, यूएस, यूएसए',
  'United Kingdom': 'UK, Britain, Great Britain, England, Scotland, Wales, Northern Ireland, यूके, ब्रिटेन, ब्रिटन, इंग्लैंड, इंग्लंड, स्कॉटलैंड, स्कॉटलंड',
  'United Arab Emirates': 'UAE, Emirates, यूएई',
  'Saudi Arabia': 'KSA, Saudi, सऊदी, सौदी',
  Kuwait: 'कुवेत, कुवैत',
  Bahrain: 'बहरीन, बहारीन',
  Australia: 'AUS, आस्ट्रेलिया',
  Canada: 'कनाडा, कॅनडा',
  Germany: 'Deutschland',
  Netherlands: 'Holland, हॉलैंड, हॉलंड, नीदरलैंड, नेदरलँड',
  Ireland: 'Republic of Ireland',
  'New Zealand': 'न्यूजीलंड, न्यूझीलँड',
  Singapore: 'सिंगापुर, सिंगापूर',
  'South Korea': 'Korea, Republic of Korea, कोरिया',
  'Hong Kong': 'हाँगकाँग, हांगकांग',
  Czechia: 'Czech Republic',
  Myanmar: 'Burma',
  'Sri Lanka': 'Ceylon',
};

/** The cities that people name in place of their country. */
const CITIES: Partial<Record<Country, string>> = {
  'United Kingdom': 'London, लंदन, लंडन',
  'United Arab Emirates': 'Dubai, Abu Dhabi, Sharjah, Ajman, दुबई, अबू धाबी, अबुधाबी, शारजाह, शारजा',
  'Saudi Arabia': 'Riyadh, Jeddah, Dammam',
  Qatar: 'Doha, दोहा',
  Oman: 'Muscat, मस्कत',
  Bahrain: 'Manama',
  Australia: 'Sydney, Melbourne',
  Canada: 'Toronto, Vancouver',
  Ireland: 'Dublin',
};

/** Short and long "u" are written either way: युके, यूके. */
const keyOf = (name: string) => bareLetters(name.replace(/^\s*the /i, '')).replaceAll('ू', 'ु');

/** A sheet that has one of these for a country more likely means an Indian state, "no" or "not available". */
const STATE_CODES = /^(?:AR|AS|BR|CG|CH|GA|HR|LA|MH|ML|MN|MP|MZ|NA|NL|NO|PY|SK|TG|TN|TR)$/;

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

const countryOfCity = (key: string) =>
  COUNTRIES.find((country) => CITIES[country]?.split(', ').map(keyOf).includes(key));

let countriesByName: Map<string, Country> | undefined;

/** A country in any of the three languages. In "Dallas, USA" or "UAE (Dubai)", one part names it. */
export function parseCountry(typed: string): Parsed<Country> {
  const listed = COUNTRIES.find((country) => country === typed);
  if (listed) return accept(listed);
  const names = (countriesByName ??= allNames());
  const whole = names.get(keyOf(typed));
  if (whole) return accept(whole);

  const parts = typed
    .split(/[,()/]/, 6)
    .map(keyOf)
    .filter(Boolean);
  // Beside a town, Georgia and two letters are often its state, as in "San Jose, CA".
  const named = parts.filter((part) => /^u[sk]$|^(?!georgia$).../.test(part));
  const countries = named.flatMap((part) => names.get(part) ?? []);
  const [country, another] = new Set([
    ...countries,
    ...parts.flatMap((part) => countryOfCity(part) ?? []),
  ]);
  // A city alone decides only if it comes last, since "London, Ontario" is in Canada.
  const isSure = countries.length > 0 || countryOfCity(parts.at(-1) ?? '');
  return country && !another && isSure ? accept(country) : refuse('countryUnknown');
}
