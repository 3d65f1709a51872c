// One line often holds the job, the employer, the city and the pay.
import { termsIn } from '#shared/domain/reading/reader.ts';
import { parseState } from '#shared/domain/states.ts';
import { choiceIn } from '../../answers/choices.ts';
import type { Statement } from '../entry.ts';
import type { Findings } from '../findings.ts';
import { anyOf, asWritten, either, partsOf, whole } from '../text.ts';
import { saysNothing } from './choices.ts';
import { MONEY, readIncome } from './income.ts';
import { countryAbroad, knownPlace } from './places.ts';

const ORGANISATION =
  anyOf(`ltd, limited, pvt, llp, inc, corp\\S*, company(?! secretary), co, mnc, technologies,
  solutions, systems, services, industries, motors, labs, bank$, bank of, hospital, clinic, school, college,
  university, institute, firm, group, department, dept, infosys, wipro, accenture, cognizant, capgemini,
  deloitte, amazon, google, microsoft, tata, mahindra, bajaj, reliance, कंपनीत?, कम्पनी, लि, लिमिटेड, बँक$,
  बँकेत, बैंक$, बँक ऑफ, बैंक ऑफ, हॉस्पिटल, रुग्णालय\\S*, अस्पताल, शाळा, शाळेत, स्कूल, \\S*विद्यालय\\S*, कॉलेज, विभाग,
  परिषद, \\S*पालिका, इन्फोसिस, इंफोसिस, विप्रो, टीसीएस, टाटा, महिंद्रा, बजाज`);
const IDLE = anyOf(
  `currently, presently, now, he, she, i, is, am, was, has been, work(?:s|ing|ed)?(?= (?:as|at|in|with|for)\\b), employed(?= (?:as|at|in|with)\\b),
  based, posted, ^(?:and|और|आणि|व|तथा|aur), by profession, सध्या, तो, ती, ते, त्या, मी, वह, वे, मैं, वर्तमान में, अभी, आहे, आहेत, असून, है, हैं, हूँ, हूं,
  कार्यरत, (?:नोकरी|काम) कर(?:त[ोे]|तात|त), (?:नौकरी|काम) कर(?:त[ाीे]| रह[ाीे]), नोकरीला, करत[ोेाी], करतात, a+he, hai, hain, (?:kaam|job) kart[aieo], wo, woh, vah, ^t[oi], एक, asun`,
  'gi',
);
const AFTER_ROLE = new RegExp(
  whole(either('म्हणून, (?:या )?पदावर, के पद पर, पद पर, के रूप में, mhanun')),
  'gi',
);
const AFTER_PLACE = new RegExp(
  `${whole(either('येथे, येथील, इथे, मध्ये, में, स्थित, madhe, madhye, yethe, mein, me'))}|मध्ये|(?<=कंपनी|मुंबई)त `,
  'gi',
);
const BEFORE_PLACE = /(?:^| )(?:at|with|in|for|@) (?:an? |the )?/gi;
const BEFORE_ROLE = /(?:^| )as (?:an? )?|^ *an? /gi;
/** Marathi bends these words to say "in". */
const STEMS: Record<string, string> = { पुण्यात: 'पुणे', बँकेत: 'बँक', शाळेत: 'शाळा' };
/** They say only that there is a job. */
const ANY_JOB = /^(?:job|service|employed|working|yes|नोकरी|नौकरी|सर्व्हिस|जॉब)$/i;

/** The last word of many a job that is on no list. */
const ROLE = anyOf(
  `(?:officer|executive|assistant|associate|specialist|operator|engineer|manager|analyst|lead|head|director|writer|editor|designer|supervisor|inspector|ऑफिसर|अधिकारी|सहाय्यक|सहायक|ऑपरेटर|निरीक्षक|अभियंता|लेक्चरर|लीड)$`,
);

/** Common names that sound like words for farming. */
const LIKE_A_JOB = anyOf('shett[iy], शेट्टी, kish?an, कि[सश]न', 'gi');

export const occupationsIn = (text: string) => termsIn('occupation', text.replace(LIKE_A_JOB, ''));

export const namesAnOccupation = (text: string) =>
  ROLE.test(text) || occupationsIn(text).length > 0;

/** `@` marks a part that the wording shows to be an employer or a place. */
function markedParts(text: string): string[] {
  const marked = text
    .replace(/पुण्यात|बँकेत|शाळेत/g, (word) => `${STEMS[word]} येथे`)
    .replace(IDLE, ' ')
    .replace(AFTER_ROLE, ', ')
    .replace(AFTER_PLACE, '@, ')
    .replace(BEFORE_ROLE, ', ')
    .replace(BEFORE_PLACE, ', @');
  return partsOf(marked);
}

/** "Infosys Pune" is an employer and a city, but "Bank of Baroda" is not. */
function withCityApart(part: string): string[] {
  const [, start = '', last = ''] = /^(.*\S) (\S+)$/.exec(part) ?? [];
  const isApart = !knownPlace(part) && !/ (?:of|ऑफ)$/i.test(start) && knownPlace(last);
  return isApart ? [start, last] : [part];
}

function workIn(text: string) {
  const parts = markedParts(text).flatMap((part) =>
    withCityApart(part.replaceAll('@', '').trim()).map((name) => ({
      name,
      isWhere: part.includes('@'),
    })),
  );
  const others = parts.filter(
    ({ name }) => name && !MONEY.test(name) && (knownPlace(name) || !parseState(name).ok),
  );
  const cities = others.filter(({ name }) => knownPlace(name));
  const unplaced = others.filter((part) => !cities.includes(part));
  const abroad = unplaced
    .slice(1)
    .findLast(({ name }) => /^[^a-z]+$|^[A-Z]/.test(name) && countryAbroad(name));
  const named = unplaced.filter(
    (part) => part !== abroad && (unplaced.length === 1 || !ANY_JOB.test(part.name)),
  );
  const mayBeRole = named.filter(
    ({ name, isWhere }) => !isWhere && (ROLE.test(name) || !ORGANISATION.test(name)),
  );
  const role =
    mayBeRole.find(({ name }) => mayBeRole.length === 1 || namesAnOccupation(name)) ?? mayBeRole[0];
  const rest = named.filter((part) => part !== role);
  const employer =
    rest.find((part) => !mayBeRole.includes(part)) ??
    rest.find(
      ({ name }) =>
        !namesAnOccupation(name) &&
        (cities.length > 0 || !text.includes(`(${name}`)) &&
        !/\d/.test(name),
    );
  const roles = named.filter((part) => part !== employer && mayBeRole.includes(part));
  const isAllRole = parts.length === roles.length && parts.length > 1;
  return {
    role: isAllRole ? text : (roles.length > 0 ? roles : named).map(({ name }) => name).join(', '),
    employer: employer?.name,
    isEmployerGuessed:
      employer !== undefined &&
      mayBeRole.includes(employer) &&
      cities.length === 0 &&
      !/^[A-Z]{2,6}$/.test(employer.name),
    city: cities.map(({ name }) => name).join(', '),
    country: abroad?.name,
  };
}

export function readWork(from: Statement, found: Findings): void {
  const text = asWritten(from.value);
  const listed = choiceIn('occupation', text);
  if (listed) return void found.add('occupation', listed, from, { read: text });
  if (saysNothing(text)) return;
  const { role, employer, isEmployerGuessed, city, country } = workIn(text);
  const inPassing = from.inPassing || ANY_JOB.test(role) || role === employer;
  found.add('occupation', choiceIn('occupation', role) ?? role, from, { read: role, inPassing });
  found.give('employer', employer, from, { inPassing: true, unsure: isEmployerGuessed });
  found.give('workCity', city, from, { inPassing: true });
  found.give('workCountry', country, from, { inPassing: true });
  const pay = partsOf(text).filter((part) => MONEY.test(part));
  if (pay.length > 0) readIncome({ ...from, value: pay.join(', '), inPassing: true }, found);
}

/** "Infosys, Pune", under a label for the employer or for the city. */
export function readWorkplace(from: Statement, found: Findings): void {
  const text = asWritten(from.value);
  if (saysNothing(text)) return;
  if (/ as /.test(text)) return readWork({ ...from, inPassing: true }, found);
  const parts = partsOf(text);
  const isOfCity = from.topic !== 'employer';
  const last = parts.at(-1) ?? '';
  const country =
    parts.length > 1 || isOfCity ? !knownPlace(last) && countryAbroad(last) : undefined;
  if (country) found.give('workCountry', country, from, { read: last, inPassing: true });
  const named = country && parts.length > 1 ? parts.slice(0, -1) : parts;
  const cities = named.filter(knownPlace);
  const others = named.filter((part) => !cities.includes(part));
  const isBoth =
    cities.length > 0 &&
    others.length > 0 &&
    (!isOfCity || others.some((part) => ORGANISATION.test(part)));
  if (!isBoth) {
    const field = isOfCity || others.length === 0 ? 'workCity' : 'employer';
    return void found.give(field, country ? named.join(', ') : text, from);
  }
  found.give('employer', others.join(', '), from, { inPassing: isOfCity });
  found.give('workCity', cities.join(', '), from, { inPassing: !isOfCity });
}
