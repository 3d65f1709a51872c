import { addYears, dayInIndia, startOfDay } from '#shared/domain/calendar.ts';
import { PHOTO_SIZES } from '#shared/domain/uploads.ts';
import { documentKey, photoKey } from '#api/features/media/model.ts';
import type { Vault } from '#api/platform/crypto/vault.ts';
import { drawPortrait } from '../drawings/portrait.ts';
import { portraitSizes, specimenImage } from '../drawings/rasterise.ts';
import { drawSpecimen } from '../drawings/specimen.ts';
import { drawnFileId, PHOTOS, type Subject } from './drawn-files.ts';
import type { Identity } from './people/identity.ts';

/** The photo on a card was taken on another day than any in the profile. */
const CARD_PHOTO = -1;

const portraitOf = ({ serial, gender, age }: Identity, variant: number) =>
  drawPortrait({ seed: serial, gender, age, variant });

/** What the card says of its holder, which for a few is not what the profile says. */
export function holderOf(who: Identity, subject: Subject) {
  const otherSurname = who.community.surnames.find(({ latin }) => latin !== who.lastName.latin);
  const surname = subject === 'frontWithOtherName' ? otherSurname : who.lastName;
  const names = [who.firstName, who.hasMiddleName ? who.fatherName : undefined, surname];
  const yearsOff = subject === 'frontWithOtherBirthDate' ? -4 : 0;
  return {
    fullName: names.flatMap((name) => name?.latin ?? []).join(' '),
    dateOfBirth: dayInIndia(addYears(startOfDay(who.dateOfBirth), yearsOff)),
    gender: who.gender,
  };
}

export function specimenOf(who: Identity, subject: Subject): string {
  return drawSpecimen({
    ...holderOf(who, subject),
    portraitSvg: portraitOf(who, CARD_PHOTO),
    side: subject === 'back' ? 'back' : 'front',
  });
}

/** What an upload of this file would have stored, by key. */
export async function drawFile(
  vault: Vault,
  who: Identity,
  subject: Subject,
): Promise<Map<string, Buffer>> {
  const id = drawnFileId(who.serial, subject);
  if (PHOTOS.includes(subject)) {
    const sizes = await portraitSizes(portraitOf(who, PHOTOS.indexOf(subject)));
    return new Map(PHOTO_SIZES.map((size) => [photoKey(id, size), sizes[size]]));
  }
  const key = documentKey(id);
  return new Map([[key, vault.seal(await specimenImage(specimenOf(who, subject)), key)]]);
}
