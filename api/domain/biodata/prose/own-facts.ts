// What a sentence says of the candidate, as the values that labels would have had.
import type { Topic } from '../entry.ts';
import { anyOf, either, LETTER, pattern, trimmed, whole } from '../text.ts';
import { choiceShownBy } from '../values/choices.ts';
import { degreesIn } from '../values/education.ts';
import { MONEY } from '../values/income.ts';
import { knownPlace } from '../values/places.ts';
import { nameIn } from './own-name.ts';
import { OF_WORK, workIn } from './own-work.ts';

export type Fact = [topic: Topic, value: string | undefined];

const W = `${LETTER}+`;
const PROPER = `[A-Z]${LETTER}*(?:,? [A-Z]${LETTER}+){0,2}`;
const STAR = `(?:(?:p[uo]+rva|uttara|पूर्वा|उत्तरा) )?${W}`;
const IS = '(?: is| ?[:-])? ?';
const COPULA = whole('आहे|आहेत|असून|है|हैं|a+he|hai');
const UP_TO_COPULA = `([^,;]{2,60}?)(?= ?(?:[,;]|$|${COPULA}| and | व | आणि | और ))`;

export const HEIGHT =
  /(?<![\d.])[4-6](?:\.\d\d?)? ?(?:['’′]|ft\.?|feet|foot|फ़?[ूुीि]ट)(?: ?\d\d?(?:\.5)? ?(?:["”″]|['’]{2}|inch(?:es)?|in\b|इंच)?)?|1\d\d ?(?:cms?|सें?\.? ?मी)/i;

const named = (words: string) => pattern(`${whole(either(words))}${IS}${UP_TO_COPULA}`);
/** "His gotra is Kashyap" and "of Kashyap gotra". */
const eitherSide = (words: string) =>
  pattern(
    `${whole(either(words))}${IS}(?!${COPULA}|and |of |का |के |की )(${W})|(${W}) ${whole(either(words))}(?= ?(?:[,;]|$|${COPULA}|and |का |के |की ))`,
  );

const PATTERNS: [Topic, RegExp][] = [
  ['height', new RegExp(`(${HEIGHT.source})`, 'i')],
  ['height', pattern(`(?:height|उंची|कद|लंबाई|ऊंचाई|unchi)${IS}(\\d[.-]\\d\\d?)`)],
  ['weight', /(\d{2,3} ?(?:kgs?|किलो))/i],
  [
    'age',
    pattern(
      `(?:aged?|वय|उम्र|आयु)${IS}(\\d\\d)(?!\\d)|(?<!\\d)(\\d\\d)[ -](?:years?[ -]old|yrs|वर्षीय|वर्षांच|साल क)`,
    ),
  ],
  ['bloodGroup', /\b((?:AB|[ABO]) ?(?:[+-](?:ve)?|positive|negative)) blood/],
  ['bloodGroup', named('blood group, रक्त ?गट, रक्त समूह, ब्लड ग्रुप')],
  [
    'skinColor',
    pattern(
      `((?:very )?fair|wheatish|dusky)(?= complexion|[ -]skinned|,| and|$)|(?:complexion|वर्ण|रंग|रंगाने)${IS}(?!and )(${W})`,
    ),
  ],
  ['rashi', eitherSide('rashi, raas, rasi, moon sign, रास, राश[िी]')],
  ['nakshatra', pattern(`(?:nakshatram?|नक्षत्र|star(?= is))${IS}(${STAR})`)],
  ['nakshatra', pattern(`(${STAR}) (?:nakshatra|नक्षत्र)`)],
  ['gotra', eitherSide('gotra, गोत्र')],
  ['children', /\b(no (?:children|kids)|issueless)|(विनाअपत्य|विनापत्य|निःसंतान)/i],
  ['devak', named('devak, देवक')],
  ['kuldaivat', named('kuldaivat, कुलदैवत, कुलदेवी')],
  ['nadi', eitherSide('nadi, नाडी, नाड़ी')],
  ['gan', eitherSide('gan, गण')],
  [
    'mangal',
    pattern(
      '((?:(?:non|not|not a|anshik|partial|partially|आंशिक|गैर|सौम्य)[ -])?(?:mangl?ik|मांगलिक|मंगळ(?= आहे| नाही))(?: नहीं| नाही| आहे| nahi)?)',
    ),
  ],
  ['motherTongue', pattern(`(?:mother ?tongue|मातृभाषा)${IS}(${W})|(${W})[ -]speaking`)],
  [
    'nativePlace',
    named('native(?: place| village| town)?(?! of), home ?town, म[ूु]ळ ?गाव, मूल निवास, mul gaa?v'),
  ],
  [
    'nativePlace',
    pattern(
      `(?:[Oo]riginally from|hails? from|natives? of) (${PROPER})|मूल रूप से (${W})|मूळचे (${W}?)(?:चे)?(?= )`,
      '',
    ),
  ],
  [
    'residence',
    pattern(
      `(?:liv(?:es?|ing)|settled|resid(?:es?|ing)|stay(?:s|ing)?|based) (?:in|at|out of) (${PROPER})`,
      '',
    ),
  ],
  [
    'residence',
    pattern(`(${W}) (?:येथे|में|मध्ये|mein|madhe|yethe) (?:राह|रह|स्थायिक|वास्तव्य|निवास|re?ah|reh)`),
  ],
  [
    'caste',
    pattern(
      `(?:belongs? to|we are|(?:comes?|is|am|are) from|he is|she is|i am) (?:an? |the )?([^.;]{3,60}?) (?:family|community|caste|boy|girl)`,
    ),
  ],
  [
    'caste',
    pattern(
      `(?:आम्ही|हम|हमारा|आमचे|a+mhi|hum) ([^;]{3,50}?) ?(?:a+hot|hain|samaj|समाज|परिवार|कुटुंब|जाति|आहोत|असून|हैं)|(?:जात|जाति|caste is) (${W}(?: ${W})?)|((?:${W} )?${W}) (?:समाज|परिवार से)`,
    ),
  ],
  ['caste', pattern(`(?:belongs? to|[Ww]e are) (?:an? |the )?(${PROPER})`, '')],
  [
    'caste',
    pattern(
      `((?:sunni |shia |roman )?(?:hindu|muslim|christian|catholic|sikh|buddhist|हिंदू|हिन्दू|मुस्लिम|बौद्ध)(?:[ ,-]{1,2}(?:${W}|9\\d)){0,3})`,
    ),
  ],
];

const OF_BIRTH = anyOf('born, birth, dob, जन्म\\S*, jana?ma?');
export const CLOCK = pattern(
  `(?:(?:पहाटे|सकाळी|दुपारी|संध्याकाळी|सायंकाळी|रात्र[ीि]|प्रातः|सुबह|दोपहर|शाम|रात|sakali|dupari|ratri|subah|shaa?m|raat) (?:को )?\\d[\\d:.]*(?: ?(?:वा|बज)\\S*(?: \\d\\d? मि\\S*)?)?)|(?<![\\d/.-])\\d\\d?(?:[:.]\\d\\d)? ?(?:[ap]\\.?m\\b|in the (?:morning|afternoon|evening|night)|at night)|(?<![\\d/.-])\\d\\d:\\d\\d`,
);
const MONTH = '(?!Jan|Feb|March|April|May|June|July|Aug|Sept|Oct|Nov|Dec)';
const BIRTHPLACE = pattern(
  `(?:in|at|place is|place of birth(?: is)?) ${MONTH}(${PROPER})|(?:जन्म ?(?:स्थळ|स्थान|ठिकाण|गाव)) (${W})|(${W}) (?:येथे|इथे|में|yethe|mein|me)(?= |$)`,
  '',
);

/** Marathi bends a town's name to say "in": सांगलीत, पुण्याला. */
function townBornIn(text: string): string | undefined {
  const town = /(?:^| )([^ ]+)(?:ला|त|मध्ये) झाला/.exec(text)?.[1]?.replace(/्या$/, 'े');
  return town && knownPlace(town) && town;
}

const SEGMENT_END =
  /;|,? and (?=he |she |i |is |has |earn|draw|work|live|stay|curr|was |his |her |my |holds)|, (?=earn|draw|liv|stay|settled|resid|based|with |work|curr|who |is |and )| (?:with|on) an? (?=\S* ?(?:package|salary|income|ctc))| (?=earning|drawing)|(?<=असून|आहे|है|हूँ|हूं|asun),? | (?:आणि|व|और|तथा|aani|ani|aur) /i;
const ADDRESS = pattern(
  `(?:address is|(?:live|stay|reside)s? at(?= \\S*\\d)|पत्ता|हमारा पता)[ :-]+(.{10,200}?)(?= ?(?:$|${COPULA}))`,
);
const UP_TO_PIN = pattern(
  `(?:at|in|आम्ही|हम) ((?:(?! at ).){0,120}?(?<!${LETTER})(${W})[ ,-]{1,3}[1-8]\\d{5})(?!\\d)`,
);

/** Six figures after a town are its PIN code, and after another word they may be pay. */
function addressIn(text: string): string | undefined {
  const [, address, town = ''] = UP_TO_PIN.exec(text) ?? [];
  return knownPlace(town) && address;
}

const firstGroup = (expression: RegExp, text: string) =>
  expression.exec(text)?.slice(1).find(Boolean);

export function ownFactsIn(text: string): Fact[] {
  const segments = text.split(SEGMENT_END).map(trimmed);
  const ofBirth = segments.filter((segment) => OF_BIRTH.test(segment)).join(', ');
  const afterBirth = ofBirth.slice(/\bborn\b/i.exec(ofBirth)?.index ?? 0);
  const name = nameIn(text);
  const unnamed = name ? text.replace(name, '') : text;
  return [
    ['name', name],
    ['dateOfBirth', /\d{4}|\d[/.-]\d+[/.-]\d/.test(ofBirth) ? ofBirth : undefined],
    ['timeOfBirth', CLOCK.exec(ofBirth)?.[0]],
    ['bornPlace', firstGroup(BIRTHPLACE, afterBirth) ?? townBornIn(afterBirth)],
    ['education', degreesIn(unnamed).join(', ')],
    // "Works as" is more exact than "is a", so it comes first.
    ...[...segments.filter((each) => OF_WORK.test(each)), ...segments].map((each): Fact => [
      'occupation',
      workIn(each),
    ]),
    [
      'income',
      segments.find(
        (segment) =>
          MONEY.test(segment) || /(?:salary|pagar|पगार|वेतन|उत्पन्न|income|आय) .*\d{4}/i.test(segment),
      ),
    ],
    ['address', firstGroup(ADDRESS, text) ?? addressIn(text)],
    ['diet', choiceShownBy('diet', text)],
    ['marriageStatus', choiceShownBy('marriageStatus', text)],
    ['familyType', /(?:joint|nuclear) family|(?:एकत्र|संयुक्त) (?:कुटुंब|परिवार)/i.exec(text)?.[0]],
    ...PATTERNS.map(([topic, expression]): Fact => [topic, firstGroup(expression, unnamed)]),
  ];
}
