import { readFile, writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { dayOfNakshatra, trueHoroscope } from '#api/demo/seed/people/horoscopes.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { placeIn } from '#shared/domain/places/gazetteer.ts';
import { BIODATA_DESIGNS, BIODATA_LINES } from '#shared/profile/biodata.ts';
import { FIELDS } from '#shared/profile/fields.ts';
import { isPlaceField } from '#shared/profile/places.ts';
import { openAs } from './steps/shortcuts.ts';
import { visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

const SAYALI = { mobileNumber: DEMO_LOGINS.woman, password: DEMO_PASSWORD };

/** These are printed inside other lines: the name, the place of residence and the address. */
const ALSO_PRINTED = ['firstName', 'middleName', 'lastName', 'city', 'pincode'];

/** The demo's birth dates move with the calendar, and the same pages must be read on every day. */
async function withFixedBirth(demo) {
  const sayali = await demo.member(SAYALI.mobileNumber);
  const owner = await demo.staff(DEMO_LOGINS.owner);
  const { id: userId } = await sayali.must('/user/info');
  const { version } = (await owner.must('/admin/user/get', { userId })).member;
  const dateOfBirth = dayOfNakshatra('Mrigashira', '2000-06-15', '18:30');
  const userDetails = {
    personalDetails: { dateOfBirth },
    basicDetails: trueHoroscope(dateOfBirth, '18:30'),
  };
  await owner.must('/admin/user/edit', { userId, version, userDetails, reason: 'For a test' });
  return sayali;
}

for (const [index, design] of BIODATA_DESIGNS.entries()) {
  test(`the ${design} biodata reads back to its profile, in every language`, async ({
    page,
    demo,
  }) => {
    const { radio, button } = visitorAt(page);
    const sayali = await withFixedBirth(demo);
    const { userDetails } = await sayali.must('/user/info');
    const { choices, facts } = await sayali.must('/user/biodata');
    // A member's own wording for a line is meant to differ from the profile.
    await sayali.must('/user/biodata/save', {
      ...choices,
      design,
      lines: BIODATA_LINES,
      wordings: {},
    });
    const printed = FIELDS.filter(
      ({ name }) => (name in facts && name !== 'aboutMe') || ALSO_PRINTED.includes(name),
    );
    expect(printed.length).toBeGreaterThan(40);
    // A place is printed in the sheet's own script, and is kept as it is written.
    const answersIn = (details, language) =>
      Object.fromEntries(
        printed.map(({ group, name }) => {
          const value = details[group]?.[name];
          return [name, value && isPlaceField(name) ? placeIn(language, value) : value];
        }),
      );
    await openAs(page, SAYALI, '/biodata');

    for (const [turn, language] of LANGUAGES.entries()) {
      await radio(`portal-biodata:language.${language}`).check();
      await expect(page.getByRole('article')).toHaveAttribute('lang', language);
      // The PDF that Share saves holds the same picture, so the two take turns.
      const format = (index + turn) % 2 === 0 ? 'picture' : 'pdf';
      const downloading = page.waitForEvent('download');
      await button(`portal-biodata:file.download.${format}`).click();
      const shared = await readFile(await (await downloading).path());
      await page.keyboard.press('Escape');
      const files = {
        [`shared ${format}`]: shared,
        printed: await page.pdf({ preferCSSPageSize: true }),
      };

      for (const [name, bytes] of Object.entries(files)) {
        await writeFile(test.info().outputPath(`${language} ${name}`), bytes);
        const { status, text, data } = await sayali.readBiodata(bytes);
        expect(status, text).toBe(200);
        const which = `${language}, ${name}`;
        expect
          .soft(answersIn(data.userDetails, language), which)
          .toEqual(answersIn(userDetails, language));
        expect.soft(data.userDetails.personalDetails.aboutMe, which).toContain('harmonium');
        expect.soft(data.mobileNumbers[0], which).toBe(SAYALI.mobileNumber);
        expect.soft(data.portrait, which).not.toBeNull();
      }
    }
  });
}
