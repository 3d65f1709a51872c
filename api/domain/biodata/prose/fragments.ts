// A line with neither a label nor a verb: a name as the title, or "B.E. | Engineer | Pune".
import { parseBloodGroup } from '#shared/domain/input/blood-group.ts';
import { communityNamesIn } from '#shared/domain/reading/community.ts';
import { choiceIn } from '../../answers/choices.ts';
import { bareName } from '../../answers/names.ts';
import { besideTitle, genderInTitle, isTitle } from '../headings.ts';
import { labelOf } from '../labels.ts';
import { anyOf, LETTER, trimmed, wordsIn } from '../text.ts';
import { choiceShownBy } from '../values/choices.ts';
import { degreesIn } from '../values/education.ts';
import { MONEY } from '../values/income.ts';
import { knownPlace } from '../values/places.ts';
import { namesAnOccupation } from '../values/work.ts';
import { CLOCK, HEIGHT, type Fact } from './own-facts.ts';

const NAME = new RegExp(`^(?:${LETTER}|[.'’-])+(?: (?:${LETTER}|[.'’-])+){1,3}$`);
const NO_NAME =
  anyOf(`please, kindly, for, the, of, and, with, see, find, attached, message, photo, page, family,
  कृपया, माहिती, स्थळ, पहा, साठी, के, की, का, फोटो, कृपा, श्री, नमो, देवी, माता`);
const DATE = /\d\d?(?:st|nd|rd|th)?[ ./-]+(?:\d\d?|[^\s\d]{3,12})[ ,./-]+(?:19|20)\d\d/;
const ADDRESS = /(?<!\d)[1-8]\d\d ?\d{3}\.?$|^मु\.? ?पो|^a\/p |^at post |(?:^| )(?:जि|dist)\. /i;

function mayBeName(text: string): boolean {
  const { name } = bareName(text);
  if (!NAME.test(name) || NO_NAME.test(name) || /(?:^| )[a-z]/.test(name) || knownPlace(name))
    return false;
  return !labelOf(wordsIn(name)) && !namesAnOccupation(name) && !isCommunity(name);
}

const isCommunity = (text: string) => {
  const names = wordsIn(text).length <= 5 ? communityNamesIn(text) : [];
  return (
    names.length > 0 &&
    (names.every(({ term }) => term) || choiceIn('religion', wordsIn(text)[0] ?? '') !== undefined)
  );
};

/** As in "Punjabi Khatri boy", which the name may follow. */
const CANDIDATE = / (?:boy|girl|युवक|युवती|मुलगा|मुलगी)$/i;
const MATCH_FOR = /^(?:match|alliance) [^,]*for [^,]*\b(boy|girl),/i;

function factOf(part: string, before: string | undefined): Fact {
  if (DATE.test(part)) return ['dateOfBirth', part];
  if (part.search(CLOCK) === 0) return ['timeOfBirth', part];
  if (HEIGHT.test(part)) return ['height', part];
  if (/^\d+ ?(?:kg|किलो)/i.test(part)) return ['weight', part];
  if (/^\d\d ?(?:y|वर्ष|साल)/i.test(part)) return ['age', part];
  if (MONEY.test(part)) return ['income', part];
  if (parseBloodGroup(part).ok) return ['bloodGroup', part];
  const [degree] = degreesIn(part);
  if (degree && part.startsWith(degree) && !/^(?:CA|CS|M\.? ?[DS])\.? [A-Z][a-z]+ [A-Z]/.test(part))
    return ['education', part];
  if (/^(?:(?:very )?fair|wheatish|dusky|गोर[ाी]|गव्हाळ|सावळ[ाी])$/i.test(part))
    return ['skinColor', part];
  if (/^(?:non[ -]?)?manglik$/i.test(part)) return ['mangal', part];
  // "Bengali Kayastha"
  const community = part.replace(CANDIDATE, '');
  const [language = '', ...others] = wordsIn(community);
  if (choiceIn('motherTongue', language) && isCommunity(others.join(' ')))
    return ['caste', community];
  const isWhereNamesAre = before === undefined || CANDIDATE.test(before) || bareName(part).titled;
  if (isWhereNamesAre && community === part && mayBeName(part)) return ['name', part];
  const shown = (['diet', 'marriageStatus'] as const).find((field) => choiceShownBy(field, part));
  if (shown && wordsIn(part).length <= 3) return [shown, part];
  if (knownPlace(part)) return [CLOCK.test(before ?? '') ? 'bornPlace' : 'residence', part];
  if (isCommunity(community)) return ['caste', community];
  return ['occupation', wordsIn(part).length <= 8 && namesAnOccupation(part) ? part : undefined];
}

export function fragmentFacts(line: string): Fact[] {
  if (isTitle(line))
    return [['name', mayBeName(besideTitle(line)) ? besideTitle(line) : undefined]];
  if (ADDRESS.test(line) && wordsIn(line).length > 3 && !MONEY.test(line))
    return [['address', line]];
  const parts = line
    .split(/[|\t;]|(?<!\d),(?![^(]*\))|(?<=\d), (?!\d{4})| [-–—/] /)
    .map(trimmed)
    .filter(Boolean);
  const facts = parts.map((part, at) => factOf(part, parts[at - 1]));
  // Between bars, what follows a degree is a job, even one that is on no list.
  const afterDegree = facts.findIndex(([topic]) => topic === 'education') + 1;
  if (line.includes('|') && afterDegree > 0 && facts[afterDegree]?.[0] === 'occupation')
    facts[afterDegree] = ['occupation', parts[afterDegree]];
  // An employer follows a job, so the job is read with all that is not something else.
  const job = facts.findIndex(([topic, value]) => topic === 'occupation' && value);
  const end = facts.findIndex(
    ([topic], at) => at > job && topic !== 'occupation' && topic !== 'residence',
  );
  const work = job < 0 ? [] : parts.slice(job, end < 0 ? undefined : end);
  const degrees = facts.flatMap(([topic, value]) => (topic === 'education' ? value : []));
  return [
    ['education', degrees.join(', ')],
    ['gender', genderInTitle(MATCH_FOR.exec(line)?.[1] ?? '')],
    ...facts.filter(
      ([topic], at) =>
        topic !== 'occupation' && topic !== 'education' && (at < job || at >= job + work.length),
    ),
    ['occupation', work.join(', ')],
  ];
}
