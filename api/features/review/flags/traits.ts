import { createHash } from 'node:crypto';
import { soundKeys } from '#shared/domain/names/sound.ts';
import { nameWords } from '#shared/domain/names/words.ts';
import type { MemberFields } from '#api/features/members/model.ts';

// A trait is a text that two profiles of one person would share. Hashes of traits are stored, so
// a change to one needs a migration that works them out again.

export type Identity = Pick<MemberFields, 'id' | 'mobileNumber' | 'email' | 'phones' | 'details'> &
  Partial<Pick<MemberFields, 'siblingIds'>>;
type Described = Pick<Identity, 'details'>;

const soundsOf = (name: string | undefined) => (name ? soundKeys(name) : []);

/** By sound, so in either script; and the same whichever of the two names comes first. */
export function nameTraits({ details }: Described): string[] {
  const own = details.personalDetails;
  if (!own?.firstName || !own.dateOfBirth) return [];
  const [firstWord, ...otherWords] = nameWords(`${own.firstName} ${own.middleName ?? ''}`);
  // With no surname, the last of the other names stands for it, as it would on another form.
  const lastWord = (own.lastName ? nameWords(own.lastName) : otherWords).at(-1);
  const surnames = lastWord ? soundsOf(lastWord) : [''];
  return soundsOf(firstWord).flatMap((first) =>
    surnames.map((last) => `name ${[first, last].sort().join(' ')} ${own.dateOfBirth}`),
  );
}

export const familyTrait = (number: string) => `family number ${number}`;

export const mobileTrait = (number: string) => `mobile ${number}`;

export const emailTrait = (email: string) => `email ${email}`;

export const contactTraits = ({ mobileNumber, email }: Identity) => [
  ...(email ? [emailTrait(email)] : []),
  ...(mobileNumber ? [mobileTrait(mobileNumber)] : []),
];

/** 48 bits with no key: it only indexes what the member's row holds in the clear. */
export const markOf = (trait: string) =>
  createHash('sha256').update(trait).digest().readUIntBE(0, 6);
