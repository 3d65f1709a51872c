// Cuts a sentence where it turns to another person.
import type { Person } from '../entry.ts';
import { anyOf, either, whole } from '../text.ts';

const OF_PARENTS = `(?<!our |my )(?:son|daughter) of, [sd]/o, आत्मजा?, (?:सु)?पुत्री?(?=[ :–-]+(?:श्री|स्व))`;
export const CHILD_OF = anyOf(OF_PARENTS);

const TURNS = {
  self: `(?:for|behalf of|bio ?-?data of|profile of) (?:our|my) (?:\\S+ )?(?:son|daughter|brother|sister|niece|nephew), (?<=,\\s|and )(?:he|she|i)`,
  parents: `${OF_PARENTS}, parents(?: are|(?=,))`,
  father: `father(?!-)(?:['’]s name)?, वड[िी]ल(?:ांचे नाव|ांचा|ांची)?, पिता(?:जी)?(?: का नाम)?, vadil, pita(?:ji)?, papa, dad`,
  mother: `mother(?!-| ?tongue)(?:['’]s name)?, आई(?![.]| ?टी)(?:चे नाव)?, (?:माता(?:जी)?|माँ)(?: का नाम)?, aai, mata(?:ji)?, mummy, m[ou]m`,
  siblings: `(?:\\S+ ){0,2}(?:brothers?|sisters?|siblings?|भाऊ|बह[िी]णी?|भाई|बहन(?:ें)?|bhau|bhai|bahin|beh[ae]n), only child, एकुलत[ाी], इकलौत[ाी]`,
  uncle: 'maternal uncle, मामा(?:जी)?',
  relative: 'uncle, aunt, grand(?:father|mother), cousin, काका, चुलते, आजोबा, दादा(?:जी)?, चाचा',
  family: 'family(?= income), कुटुंबाचे(?= उत्पन्न), पारिवारिक(?= आय)',
  partner: `looking for, seek(?:s|ing)?, searching for, hoping to (?:meet|find), prefers?, preferred, expect\\S*, wants?,
    (?:bride|groom|girl|boy|partner) (?:should|must), अपेक्षा`,
};
const TURN = new RegExp(
  whole(
    Object.entries(TURNS)
      .map(([person, words]) => `(?<${person}>${either(words)})`)
      .join('|'),
  ),
  'gi',
);
/** In Marathi and Hindi the wish comes last. */
const WISH = anyOf(
  'हव[ाीे], पाहिजे, असाव[ाीे], अपेक्षित, शोधत, चाहिए, चाहिये, तलाश, chahiye, pahije, hav[ai]',
);
const FOR_WHOM = /साठी|के लिए|हेतु|sathi|ke liye/i;
const PRONOUN: Partial<Record<Person, RegExp>> = {
  father: /^(?:he|ते|त्यां\S+|वे) /i,
  mother: /^(?:she|त्या|वे) /i,
  siblings: /^(?:both|they|दोघ\S+|दोनों) /i,
};

export interface Clause {
  person: Person;
  /** The words that named the person. */
  opening: string;
  text: string;
}

/** "Asha, daughter of Mr Rao, was born" comes back to Asha. */
function withSubjectResumed(clause: Clause): Clause[] {
  const at = CHILD_OF.test(clause.opening) ? clause.text.search(/, (?:was|is|born) /) : -1;
  if (at < 0) return [clause];
  return [
    { ...clause, text: clause.text.slice(0, at) },
    { person: 'self', opening: '', text: clause.text.slice(at) },
  ];
}

/** `before` is whom the last sentence ended on, since a pronoun may still mean that person. */
export function clausesIn(sentence: string, before: Person | undefined): Clause[] {
  if (WISH.test(sentence)) {
    const own = FOR_WHOM.exec(sentence);
    const cut = own ? own.index + own[0].length : 0;
    return [
      { person: 'self', opening: '', text: sentence.slice(0, cut) },
      { person: 'partner', opening: '', text: sentence.slice(cut) },
    ];
  }
  const turns = [...sentence.matchAll(TURN)];
  const goesOn = before && PRONOUN[before]?.test(sentence);
  const clauses: Clause[] = [
    { person: goesOn ? before : 'self', opening: '', text: sentence.slice(0, turns[0]?.index) },
  ];
  for (const [at, { 0: opening, index, groups = {} }] of turns.entries()) {
    const person = Object.keys(groups).find((each) => groups[each]) as Person;
    const text = sentence.slice(index + opening.length, turns[at + 1]?.index);
    const last = clauses.at(-1);
    // What is said of the one who is wanted may mention a father, or a pronoun.
    const isSame =
      last?.opening &&
      (last.person === person || (last.person === 'partner' && !/^for /i.test(opening)));
    if (last && isSame) last.text += opening + text;
    else clauses.push({ person, opening, text });
  }
  return clauses.flatMap(withSubjectResumed);
}
