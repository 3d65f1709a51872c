import { cleanText } from '#shared/domain/input/clean.ts';

const TITLE =
  /^(?:(?:mrs?|ms|miss|dr|adv|prof|er|shri|smt|kum|ku|chi|श्री|श्रीमती|सुश्री|सौ|कु|चि|डॉ|ॲड|अ‍ॅड|प्रा|कां?)\. ?|(?:mrs?|ms|miss|dr|smt|श्रीमती|सुश्री|डॉ) )+/iu;

/** First, middle and last, unless a comma or the column says that the surname leads. */
export function splitName(whole: string, surnameFirst: boolean) {
  const name = cleanText(whole).replace(TITLE, '');
  const [beforeComma = '', ...afterComma] = name.split(/ ?, ?/);
  const words = (afterComma.length > 0 ? afterComma.join(' ') : name).split(' ').filter(Boolean);
  const hasSurname = words.length > 1;
  const lastName =
    afterComma.length > 0
      ? beforeComma
      : hasSurname && (surnameFirst ? words.shift() : words.pop());
  return {
    firstName: words[0],
    middleName: words.slice(1).join(' ') || undefined,
    lastName: lastName || undefined,
  };
}
