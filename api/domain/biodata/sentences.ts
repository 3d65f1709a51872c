import { anyOf, LETTER, wordsIn } from './text.ts';

const VERB =
  anyOf(`is, are, am(?= an? | \\d| [a-z]+ing), i am, i['’]m, was, has, have, works, lives, holds, earns,
  (?:he|she|i) (?:completed|studied|did|stands|teaches|runs|owns),
  our (?:\\S+ )?(?:son|daughter), ^(?:मी|मैं)(?= ), we, should, must, would, will be, seeks?, invites?, belongs?, आहे, आहेत, आहोत, असून, असतात, झाला, झाले, झाली, करत[ोे], करतात, राहत[ोे], राहतात,
  है, हैं, हूँ, हूं, हुआ, था, थे, a+he, a+het, a+hot, hai, hain, hoon, hua, jhala, zala, karto, karte`);
const PRONOUN = /^(?:आम्ही|मी|तो|ती|हम|मैं|वह|we|i|he|she) /i;
const FEWEST_WORDS = 4;

/** Whether the text is running prose, and not a label's value or a list. */
export const isSentence = (text: string) =>
  VERB.test(text) && wordsIn(text).length >= FEWEST_WORDS - Number(PRONOUN.test(text));

const ABBREVIATION =
  anyOf(`mr, mrs, ms, dr, smt, shri, sri, adv, prof, er, late, lt, col, maj, capt, pvt, ltd, co,
  no, rs, st, sr, jr, asst, govt, retd, tal, dist, approx, mob, ph, ft, [a-z], श्री, सौ, कु, चि, डॉ, कै, स्व, कां,
  प्रा, लि, मु, पो, ता, जि, रा, दि, वा, मि, रु, मो, नं, स, दु, सायं, बी, एम, ए, ई, एस, सी, डी, एल, पी, एच, आय, आई, टी, ॲड`);
const LAST_WORD = new RegExp(`(\\.?)(${LETTER}{1,12})$`);
/** After "B.Com." only such a word shows that the sentence has ended. */
const OPENER =
  /^ (?:He|She|His|Her|They|We|Our|My|I|The|Father|Mother|Contact|तो|ती|त्या\S+|ति[चल]\S+|वह|सध्या|वडील|पिता) /;

export function sentencesIn(text: string): string[] {
  const sentences: string[] = [];
  let from = 0;
  for (const { 0: mark, index } of text.matchAll(/[।!?]|\.(?= )/g)) {
    const [, dot, word = ''] = LAST_WORD.exec(text.slice(Math.max(index - 13, 0), index)) ?? [];
    const isShort = mark === '.' && (Boolean(dot) || ABBREVIATION.test(word));
    if (isShort && !OPENER.test(text.slice(index + 1, index + 16))) continue;
    sentences.push(text.slice(from, index + Number(isShort)).trim());
    from = index + 1;
  }
  return [...sentences, text.slice(from).trim().replace(/\.$/, '')].filter(Boolean);
}
