import { choiceLabel, LABELLED_CHOICES, type ChoiceKind } from '#shared/profile/choice-label.ts';
import { bareLetters, plainText } from '#shared/domain/input/clean.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { textsIn } from '#api/platform/texts.ts';

const YES_OR_NO = { yes: 'y, true, होय, हो, हां', no: 'n, false, नहीं, नाही' };

/** How people write a choice, besides its labels. */
const OTHER_NAMES: Partial<Record<ChoiceKind, Record<string, string>>> = {
  gender: {
    Male: 'm, man, boy, groom, bridegroom, पु, पुरूष, मुलगा, वर, लड़का, युवक',
    Female: 'f, woman, girl, bride, स्री, मुलगी, वधू, वधु, लड़की, युवती',
    other: 'transgender, तृतीयपंथी',
  },
  marriageStatus: {
    Single: 'unmarried, never married, first marriage, अविवाहीत, प्रथम विवाह, कुंवारा, कुंवारी',
    Married: 'विवाहीत, शादीशुदा',
    Widowed: 'widow, widower, विधवा, विधुर',
    Divorced: 'divorcee, divorce, घटस्फोटीत, घटस्फोटिता, घटस्फोटीता',
    Separated: 'legally separated',
  },
  managedBy: {
    parent: 'parents, father, mother, आई, वडील, माता, पिता',
    sibling: 'brother, sister, भाऊ, बहीण, भाई, बहन',
  },
  diet: {
    vegetarian: 'veg, pure veg',
    nonVegetarian: 'non veg, मिश्राहारी',
    eggetarian: 'egg',
    jain: 'जैन',
  },
  mangal: {
    yes: `${YES_OR_NO.yes}, manglik, मांगलिक, मंगळ`,
    no: `${YES_OR_NO.no}, non manglik`,
    partial: 'anshik, soumya, mild',
    unknown: "don't know",
  },
};

export const isChoiceKind = (name: string): name is ChoiceKind => name in LABELLED_CHOICES;

function buildIndex(kind: ChoiceKind): Map<string, string> {
  const translations = LANGUAGES.map(textsIn);
  return new Map(
    LABELLED_CHOICES[kind].flatMap((value) =>
      [
        value,
        ...translations.map((t) => choiceLabel(t, kind, value)),
        ...(OTHER_NAMES[kind]?.[value]?.split(', ') ?? []),
      ].map((name) => [bareLetters(name), value]),
    ),
  );
}

const indexes: Partial<Record<ChoiceKind, Map<string, string>>> = {};

/** The listed value that a text names, in any of the three languages. */
export const choiceIn = (kind: ChoiceKind, text: string) =>
  (indexes[kind] ??= buildIndex(kind)).get(bareLetters(text));

const LANGUAGE_NAMES: Record<Language, RegExp> = {
  en: /^(?:en|eng|english|इंग्रजी|इंग्लिश|अंग्रेजी)$/,
  hi: /^(?:hi|hin|hindi|हिंदी|हिन्दी)$/,
  mr: /^(?:mr|mar|marathi|मराठी)$/,
};

export const languageIn = (text: string) =>
  LANGUAGES.find((language) => LANGUAGE_NAMES[language].test(bareLetters(text)));

/** "B +ve", "O negative" and बी पॉझिटिव्ह, as the form has them. */
export const bloodGroupIn = (text: string) =>
  plainText(text)
    .replaceAll(/[ '"()]/g, '')
    .replace(/(?:\+ve|\+?pos(?:itive)?|\+?पॉ[\p{L}\p{M}]+)$/u, '+')
    .replace(/(?:-ve|-?neg(?:ative)?|-?न[िे]गेटि[\p{L}\p{M}]+)$/u, '-')
    .replace('ए', 'a')
    .replace('बी', 'b')
    .replace(/ओ|^0/, 'o');
