// Finds a person's name among other words.
import { anyOf, LETTER } from '../text.ts';

const MOST_WORDS = 4;
const TITLES =
  /^(?:(?:mrs?|ms|miss|dr|smt|shri|sau|adv|prof|er|ca|lt|col|maj|capt|sri|प्रा|ॲड|chi|kum|late|श्री|श्रीमती|सौ|कु|कुमारी|चि|कां|डॉ|कै|स्व|सुश्री|आयु)(?:\. ?| )){1,3}/i;
const WORD = new RegExp(`^(?:${LETTER}\\. ?|(?:${LETTER}|['’-])+ ?)`);
/** Marathi joins "in" and "from" to the place of work, which may follow a name directly. */
export const AT_WORK = '\\S+(?:[ेीा]तून|मधून|मध्ये)|बँकेत|शाळेत|कंपनीत';
const NO_NAME =
  anyOf(`^(?:is|was|and|who|an?|the|i|he|she|we|my|our|his|her|born|aged?|from|ahe|aahe|hai|hain|ka|ki|ke|ek|yach\\S+|hich\\S+),
  ^(?:हा|ही|हे|या|ये|जी|जो|एक|व|आणि|और|एवं|तथा|आहे|आहेत|असून|है|हैं|हूँ|हूं|थे|का|की|के|को|ने|वय|उम्र|आयु|जन्म|सध्या|साठी|हेतु|असे|एका|सरकारी|खा[जस]गी|मधून|मध्ये|येथे|में|से),
  ^(?:आम्ही|हम|(?:तिच|त्याच|आमच|माझ|उसक|उनक|इनक|मेर|हमार)[ाीे]),
  ^(?:यां?च\\S+|हिच\\S+|यांना|हिने|याने|जिन\\S+|जिस\\S+), ${AT_WORK}`);

/** The name with which a text begins, with its titles, and the rest. In English it has capitals. */
export function nameAtStart(text: string): { name: string; hasTitle: boolean; rest: string } {
  const [titles = ''] = TITLES.exec(text) ?? [];
  const usesCapitals = /[A-Z]/.test(text);
  let end = titles.length;
  for (let count = 0; count < MOST_WORDS; count++) {
    const [word] = WORD.exec(text.slice(end)) ?? [];
    if (
      !word ||
      (!word.includes('.') && NO_NAME.test(word)) ||
      (usesCapitals && /^[a-z]/.test(word))
    )
      break;
    end += word.length;
  }
  const name = end > titles.length ? text.slice(0, end).trim() : '';
  return { name, hasTitle: titles !== '', rest: name ? text.slice(end) : text };
}
