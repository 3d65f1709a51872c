import { randomInt } from 'node:crypto';
import { drawPortrait } from '#api/demo/drawings/portrait.ts';
import { rasterise } from '#api/demo/drawings/rasterise.ts';
import { drawSpecimen } from '#api/demo/drawings/specimen.ts';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import type { Gender } from '#shared/domain/choices.ts';

export const demoLogin = (who: keyof typeof DEMO_LOGINS) => ({
  mobileNumber: DEMO_LOGINS[who],
  password: DEMO_PASSWORD,
});
export const DEMO_REVIEWER = demoLogin('reviewer');
export const DEMO_MAN = demoLogin('man');

/** Someone whose surname and number nobody else on the site has. */
export function inventPerson(gender: Gender = 'Female') {
  const syllable = () => `${'kgtdpbmnrls'[randomInt(11)]}${'aiu'[randomInt(3)]}`;
  const lastName = `Ka${Array.from({ length: 5 }, syllable).join('')}kar`;
  const firstName = gender === 'Male' ? 'Ninad' : 'Mrunal';
  const mobileNumber = `8${randomInt(100_000_000, 1_000_000_000)}`;
  // Born in January, so 25 all year but for its first days, and 24 then.
  const birthYear = new Date().getFullYear() - 25;
  return {
    gender,
    firstName,
    lastName,
    fullName: `${firstName} ${lastName}`,
    birthYear,
    dateOfBirth: `${birthYear}-01-05`,
    mobileNumber,
    email: `member${mobileNumber}@example.com`,
    password: 'marigold by the door',
  };
}

export type Person = ReturnType<typeof inventPerson>;

export const fileOf = (name: string, mimeType: string, buffer: Buffer) => ({
  name,
  mimeType,
  buffer,
});
export type ChosenFile = ReturnType<typeof fileOf>;

export async function portraitOf({ gender }: Person, seed = 1): Promise<ChosenFile> {
  return fileOf(
    'me.jpg',
    'image/jpeg',
    await rasterise(drawPortrait({ seed, gender, age: 25 }), 'jpeg'),
  );
}

export async function documentOf(person: Person, side: 'front' | 'back'): Promise<ChosenFile> {
  const specimen = drawSpecimen({
    ...person,
    portraitSvg: drawPortrait({ ...person, seed: 1, age: 25 }),
    side,
  });
  return fileOf(`${side}.png`, 'image/png', await rasterise(specimen, 'png'));
}
