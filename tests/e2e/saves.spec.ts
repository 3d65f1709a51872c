import { expect, type Page } from '@playwright/test';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { uploadSample } from '#api/testing/people.ts';
import { expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { call, deskAt, openConsole, signIn } from './steps/desk.ts';
import { memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

const SAYALI = { mobileNumber: DEMO_LOGINS.woman, password: DEMO_PASSWORD };

/** The next call reaches the server, and its answer does not come back. */
const loseAnswer = (page: Page, path: string) =>
  page.route(`**/api${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });

test.describe('on a phone', () => {
  test.use(PHONE);

  test('biodata typed offline is kept, and undoes nothing hidden elsewhere', async ({
    demo,
    page,
  }) => {
    const parent = await demo.member(SAYALI.mobileNumber);
    const stored = async () => (await parent.must('/user/biodata')).choices;
    const she = visitorAt(page);
    const wording = page.getByRole('textbox', {
      name: she.t('fields:expectations'),
    });
    await openAs(page, SAYALI, '/biodata');
    await she.radio('portal-biodata:language.en').check();
    await she.text('portal-biodata:wording.lead').click();
    await expect(she.text('portal-biodata:saved')).toBeVisible();

    await page.route('**/api/user/biodata/save', (route) => route.abort());
    await wording.fill('Someone kind');
    await expect(she.button('ui:retry')).toBeVisible();
    await she.button('portal-app:menu.label').click();
    await she.menuItem('portal-app:menu.signOut').click();
    await expect(she.dialog).toContainText(she.t('ui:unsaved.text'));
    await she.button('ui:cancel', she.dialog).click();

    const before = await stored();
    const lines = before.lines.filter((line) => line !== 'dateOfBirth');
    await parent.must('/user/biodata/save', { ...before, showPhoto: false, lines });
    await page.reload();
    await page.unrouteAll();
    await page.reload();
    await expect(she.text('portal-biodata:saved')).toBeVisible();
    const kept = await stored();
    expect(kept).toMatchObject({ showPhoto: false, lines });
    expect(kept.wordings.en.expectations.text).toBe('Someone kind');

    const wordings = { en: { expectations: { text: 'A teacher' } } };
    await parent.must('/user/biodata/save', { ...kept, wordings });
    await she.text('portal-biodata:wording.lead').click();
    await wording.fill('Someone kind, who reads');
    await expect(page.getByRole('main').getByRole('alert')).toContainText('A teacher');
    await expect(wording).toHaveValue('Someone kind, who reads');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await she.button('ui:collision.keepMine').click();
    await expect(she.text('portal-biodata:saved')).toBeVisible();
    expect((await stored()).wordings.en.expectations.text).toBe('Someone kind, who reads');
  });

  test('details follow what they were filled in from, and show a collision', async ({
    demo,
    page,
  }) => {
    const member = await memberWhoIs(demo, 'described');
    const stored = async () => (await member.api.must('/user/info')).userDetails;
    const she = visitorAt(page, 'mr');
    const field = (name: string) => she.field(`fields:${name}`);
    await page.context().addCookies([{ name: 'sobat_lang', value: 'mr', url: demo.url }]);
    await openAs(page, member, '/userdetails?step=addressDetails');
    await field('pincode').fill('422003');
    await expect(field('district')).toHaveValue('नाशिक');
    await expect(she.group('profile:placesOfPinCode')).toContainText('नाशिक');

    await field('taluka').fill('Mulshi');
    const addressDetails = {
      ...(await stored()).addressDetails,
      taluka: 'Maval',
      address: '4 Neem Road',
    };
    await member.api.must('/user/updateUser', { userDetails: { addressDetails } });
    await she.button('portal-onboarding:submit').click();
    await expect(page.getByRole('main').getByRole('alert')).toContainText('मावळ');
    await expect(field('taluka')).toHaveValue('मुळशी');
    await expect(field('address')).toHaveValue('4 Neem Road');
    await she.button('portal-onboarding:submit').click();
    await expect(she.heading('fields:partnerpreferences')).toBeVisible();
    const both = { taluka: 'Mulshi', district: 'Nashik', address: '4 Neem Road' };
    expect((await stored()).addressDetails).toMatchObject(both);
  });
});

test('the profile form’s horoscope follows the birth, and an old draft shows what it would replace', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'submitted');
  const she = visitorAt(page);
  await openAs(page, member, '/updateProfile');
  await she.radio('profile:gunaMilan.yes').check();
  await she.button('profile:horoscope.fillIn').click();
  const { personalDetails, familyDetails } = (await member.api.must('/user/info')).userDetails;
  const birth = { dateOfBirth: personalDetails.dateOfBirth, timeOfBirth: '01:00' };
  const { pada } = await member.api.must('/user/horoscope', birth);
  await expect(she.field('fields:pada')).not.toHaveValue(String(pada));
  await she.field('fields:timeOfBirth').fill('1:00 am');
  await expect(she.field('fields:pada')).toHaveValue(String(pada));

  await she.field('fields:gotra').fill('Kashyap');
  const userDetails = { familyDetails: { ...familyDetails, gotra: 'Atri' } };
  await member.api.must('/user/updateUser', { userDetails });
  await page.reload();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Atri');
  await expect(she.field('fields:gotra')).toHaveValue('Kashyap');
  const gotra = async () => (await member.api.must('/user/info')).userDetails.familyDetails.gotra;
  await she.field('fields:gotra').scrollIntoViewIfNeeded();
  await she.button('portal-onboarding:edit.save').click();
  await expect(page.getByRole('main').getByRole('alert')).toBeInViewport();
  expect(await gotra()).toBe('Atri');
  await she.button('portal-onboarding:edit.save').click();
  await expect.poll(gotra).toBe('Kashyap');
});

test('a photo page left open keeps a deletion and an addition made elsewhere', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'submitted');
  const stored = async () =>
    (await member.api.must('/user/info')).photoDetails.photos.map(({ url }) => url);
  const save = (photos: string[]) =>
    member.api.must('/user/updateUser', { photoDetails: { photos } });
  const add = () => uploadSample(member.api, 'profilePhoto');
  const [[first], second, third, fourth] = [await stored(), await add(), await add(), await add()];
  await save([first, second, third]);
  const she = visitorAt(page);
  await openAs(page, member, '/updatePhoto');
  await she.button('portal-photos:photos.makeMain').last().click();
  await save([second, third, fourth]);
  await she.button('portal-photos:edit.save').click();
  await expect(she.text('portal-photos:edit.saved')).toBeVisible();
  expect(await stored()).toEqual([third, second, fourth]);
});

test('staff drafts outlive the sign-in for their writer alone, and a retry adds one note', async ({
  demo,
  page,
}) => {
  const { id: userId } = await (await demo.member(SAYALI.mobileNumber)).must('/user/info');
  const memberPage = `/admin/userInfo?id=${userId}`;
  const desk = deskAt(page);
  const note = page.getByLabel('Note for staff');
  const openNotes = () => page.goto(memberPage).then(() => desk.button('History').click());
  const subject = page.getByLabel('Subject').first();
  await openConsole(page, 'owner', '/admin/notices');
  await page.getByRole('radio', { name: 'Something else' }).check();
  await subject.fill('Shut for Diwali');
  await openNotes();
  await note.fill('Her father will ring');

  await call(page.request, '/admin/logout');
  await desk.button('Add note').click();
  await expect(page).toHaveURL('/admin');
  await openConsole(page, 'support', memberPage);
  await expect(note).toHaveValue('');

  await signIn(page.request, 'owner');
  await openNotes();
  await expect(note).toHaveValue('Her father will ring');
  await loseAnswer(page, '/admin/user/addNote');
  await desk.button('Add note').click();
  await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
  await openNotes();
  await expect(note).toHaveValue('Her father will ring');
  const written = async () =>
    JSON.stringify(await call(page.request, '/admin/user/history', { userId })).match(
      /father will/g,
    );
  await desk.button('Add note').click();
  await expect(note).toHaveValue('');
  expect(await written()).toHaveLength(1);
  await note.fill('Her father will ring');
  await desk.button('Add note').click();
  await expect(note).toHaveValue('');
  expect(await written()).toHaveLength(2);

  await page.goto('/admin/site');
  const address = page.getByRole('textbox', { name: /address/i }).last();
  await address.fill('7 Tilak Road');
  await page.reload();
  await expect(address).toHaveValue('7 Tilak Road');

  await page.goto('/admin/notices');
  await expect(subject).toHaveValue('Shut for Diwali');
  await page.getByRole('button', { name: /^Admin/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await desk.button('Erase and sign out').click();
  await expect(page).toHaveURL('/admin');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Diwali|Tilak/);
});
