// What a sentence says of the candidate, as the values that labels would have had.
import type { Topic } from '../entry.ts';
import { anyOf, either, LETTER, trimmed, whole, wordsIn } from '../text.ts';
import { choiceShownBy } from '../values/choices.ts';
import { degreesIn } from '../values/education.ts';
import { MONEY } from '../values/income.ts';
import { knownPlace } from '../values/places.ts';
import { namesAnOccupation } from '../values/work.ts';
import { nameAtStart } from './names.ts';

export type Fact = [topic: Topic, value: string | undefined];

const W = `${LETTER}+`;
const PROPER = `[A-Z]${LETTER}*(?:,? [A-Z]${LETTER}+){0,2}`;
const STAR = `(?:(?:p[uo]+rva|uttara|पूर्वा|उत्तरा) )?${W}`;
const IS = '(?: is| ?[:-])? ?';
const COPULA = whole('आहे|आहेत|असून|है|हैं|a+he|hai');
const UP_TO_COPULA = `([^,;]{2,60}?)(?= ?(?:[,;]|$|${COPULA}| and | व | आणि | और ))`;

export const HEIGHT =
  /(?<![\d.])[4-6](?:\.\d\d?)? ?(?:['’′]|ft\.?|feet|foot|फ़?[ूुीि]ट)(?: ?\d\d?(?:\.5)? ?(?:["”″]|['’]{2}|inch(?:es)?|in\b|इंच)?)?|1\d\d ?(?:cms?|सें?\.? ?मी)/i;

const pattern = (source: string, flags = 'i') => new RegExp(`(?<!${LETTER})(?:${source})`, flags);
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

const leadOf = (words: string) => pattern(`(?:${either(words)})(?:,? |$)`);
const OUR_CHILD = leadOf(`(?:our|my) (?:\\S+ )?(?:son|daughter|brother|sister|niece|nephew),
  (?:आम|माझ|हमार|मेर|अपन|a+mch|ma(?:jh|z)|hamar|mer)\\S+ (?:\\S+ )?(?:मुलग[ाी]|मुल[ाी]साठी|(?:सु)?कन्या|(?:सु)?पुत्री?|बेट[ाीे]|बिटिया|चिरंजीव|mulg[ai]|bet[aie])`);
const THEIR_NAME =
  leadOf(`(?<!my )name is, ^meet(?=[^,]+,\\s(?:our|my) ), introduc(?:e|ing), (?:alliance|match|proposals?)(?: (?:is|are) \\S+)? for,
  (?:ति[चं]े?ं?|त्याच[ें]|मुल[ाी]च[ें]|उसका|उनका|का) (?:नाव|नाम)`);
const MY_NAME = leadOf(
  `my name is, i am, i['’]m, myself, this is, मी, मैं, (?:माझ[ें]|मेरा|majhe|maze|mera) (?:नाव|नाम|naa?v|naa?m)`,
);
const BEFORE_TITLE = pattern('(?=(?:चि\\.|कु\\.|सुश्री) )');

function nameIn(text: string): string | undefined {
  // Beside "my son", "I am" introduces the parent who writes.
  const leads = [
    OUR_CHILD.exec(text) ?? MY_NAME.exec(text),
    THEIR_NAME.exec(text),
    BEFORE_TITLE.exec(text),
  ];
  return leads.map((lead) => lead && nameAfter(lead, text)).find(Boolean) ?? nameAfter(null, text);
}

/** With no lead, the name must be the subject of the sentence. */
function nameAfter(lead: RegExpExecArray | null, text: string): string | undefined {
  const { name, hasTitle, rest } = nameAtStart(
    lead ? text.slice(lead.index + lead[0].length) : text,
  );
  if (/^(?:मी|मैं) /.test(lead?.[0] ?? '') && !hasTitle && !/^(?:,|$)/.test(rest)) return undefined;
  // "I am writing"
  if (/^[a-z]/.test(name) && /[A-Z]/.test(text)) return undefined;
  const isSubject =
    (hasTitle || name.includes(' ')) && /^(?:is |was |,|\(|ह[ाी] |याच|हिच|यांच|का जन्म)/.test(rest);
  return name && (lead ?? isSubject) && !namesAnOccupation(name.replace(/^dr\W+|^डॉ\W+/i, ''))
    ? name
    : undefined;
}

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
const OF_WORK =
  anyOf(`work(?:s|ing)? (?:as|at|in|with|for), practi[sc](?:es|ing) as, employed, by profession, म्हणून, कार्यरत, पदावर, पद पर,
  (?:नोकरी|नौकरी|काम) कर\\S*, नोकरीला, mhanun, (?:job|kaam) kart\\S+`);
const TEACHES = anyOf('teaches, i teach, शिकवत[ेो], पढ़ात[ाी]');
const WORK_BEGINS =
  /\b(?:work(?:s|ing)? (?:as|at|in|with|for)|employed|(?<=practi[sc](?:es|ing) )as) /i;
const IS_A =
  /(?:\b(?:is|am)|['’]m|,) (?:currently |now )?(an? .+)|\b(?:runs?|owns?) ((?:an?|his|her|my) .+)|^(?:तो|ती|मी|वह|मैं|सध्या) (.+) (?:आहे|असून|है|हूँ|हूं)$/i;

const JOB_SOMEWHERE =
  /^.+(?: (?:में|येथे|कंपनीत|बँकेत|शाळेत|mein|me|madhe)|मध्ये) (.+) (?:हैं?|हूँ|हूं|आहेत?|hain?|hoon|a+he)$/i;
const JOB_ALONE = /([^,]+) (?:आहे|असून|है|हूँ|हूं)$/;
const OWN_BUSINESS =
  /(?:माझ|त्याच|तिच|स्वतःच|उसक|मेर|अपन)[ाीे] ((?:\S+ ){0,3}(?:दुकान|व्यवसाय|व्यापार|कारोबार|फर्म)) (?:आहे|असून|है)/;

function workIn(segment: string): string | undefined {
  const [, job, business, inDevanagari] = IS_A.exec(segment) ?? [];
  const stated = job?.replace(/^an? (?:\d\d[ -]years?[ -]old,? )?/, '') ?? inDevanagari;
  const [title = ''] = stated?.split(/,| from | with | in /) ?? [];
  const hasExactJob = /(?:employed|working) as /.test(title);
  if (stated && !hasExactJob && (namesAnOccupation(title) || /^(?:\S+ ){1,3}at /.test(title)))
    return stated.split(/ from | liv| born| who /)[0];
  if (business) return business.replace(/^(?:an?|his|her|my) | and(?: his| her| my)?$/g, '');
  const [somewhere, role = ''] = JOB_SOMEWHERE.exec(segment) ?? [];
  if (somewhere && namesAnOccupation(role)) return somewhere;
  if (OF_WORK.test(segment))
    return segment
      .slice(WORK_BEGINS.exec(segment)?.index ?? 0)
      .split(/ since | and | for (?:the )?(?:last|past) /)[0];
  const [, alone = ''] = JOB_ALONE.exec(segment) ?? [];
  const isJob = wordsIn(alone).length <= 3 && namesAnOccupation(alone);
  if (TEACHES.test(segment)) return 'Teacher';
  return OWN_BUSINESS.exec(segment)?.[1] ?? (isJob ? alone : undefined);
}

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
