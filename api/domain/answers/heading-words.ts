import { bareLetters, plainText } from '#shared/domain/input/clean.ts';

/** Words that change nothing of what a column is: fillers, units and hints of a format. */
const FILLERS = new Set(
  `of the in your candidate member applicant optional required 1 का की के में मध्ये उमेदवाराचे
  उमेदवाराचा उमेदवाराची उम्मीदवार सदस्य सदस्याचे सभासदाचे cm cms ft feet inch inches kg kgs lb lbs rs
  inr rupees lakh lakhs lac lacs lpa thousand thousands years yrs dd mm yy yyyy hh सेमी फूट इंच किलो
  रु रुपये लाख लाखात हजार`.split(/\s+/),
);

const WORDS_FOR_NUMBER = /^(?:nos?|num|number|नंबर|नं|क्रमांक|क्र)$/;
const WORDS_FOR_MOBILE =
  /^(?:mob?|cell|ph|phone|contact|whatsapp|मो|मोबाइल|मोबाईल|फोन|संपर्क|भ्रमणध्वनी|दूरध्वनी)$/;

/** "Father's Contact No." gives father, mobile, no. */
export function headingWords(heading: string): string[] {
  return plainText(heading)
    .replaceAll(/['’]s\b|(?<=father|mother)s\b/g, '')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map(bareLetters)
    .filter((word) => word && !FILLERS.has(word))
    .map((word) => word.replace(WORDS_FOR_NUMBER, 'no').replace(WORDS_FOR_MOBILE, 'mobile'))
    .map((word) => word.replace(/नांव$/, 'नाव'));
}

/** "Birth date" is "date of birth", and जन्म तारीख is जन्मतारीख. */
export const headingKeys = (words: string[]) => [words.join(''), words.toSorted().join(' ')];
