import { plainText } from '#shared/domain/input/clean.ts';
import type { DetailField } from '#shared/profile/fields.ts';

// A register describes a child or a disability in one cell. A profile has a choice, and a field
// beside it for the words.

interface Described {
  wordsIn: DetailField;
  /** The first choice whose pattern fits is taken. */
  choices: Record<string, RegExp>;
}

const DESCRIBED: Partial<Record<DetailField, Described>> = {
  children: {
    wordsIn: 'aboutChildren',
    choices: {
      yes: /^[1-9]\b|\b(?:one|two|three|sons?|daughters?|boys?|girls?)\b|मुलग|मुली|बेट[ाीे]|लड़क|पुत्र|कन्या/,
    },
  },
  disability: {
    wordsIn: 'aboutDisability',
    choices: {
      sight: /\b(?:blind|low vision|visual)|अंध|दृष्टि[बह]/,
      hearingOrSpeech: /\b(?:deaf|mute|hearing|speech|stammer)|बधिर|मूक|श्रवण/,
      physical:
        /\b(?:polio|limp|legs?\b|hands?\b|arms?\b|wheelchair|ortho)|पोलि|पाय|पैर|हात|हाथ|अस्थि/,
      other: /\d ?%/,
    },
  },
};

/** "No son" and "मुलगी नाही" could mean either, so they are left for staff. */
const DENIAL = /\b(?:no|not|nil|without)\b|नाही|नहीं|^0/;

/** The choice that a description amounts to, and the field that takes its words. */
export function describedIn(field: DetailField, text: string) {
  const described = DESCRIBED[field];
  const plain = plainText(text);
  if (!described || DENIAL.test(plain)) return undefined;
  const found = Object.entries(described.choices).find(([, words]) => words.test(plain));
  return found && { choice: found[0], wordsIn: described.wordsIn };
}
