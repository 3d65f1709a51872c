import { expect } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { logIn, optOut } from './steps/joining.ts';
import { decide, memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

test.use(PHONE);

test('a draft outlives a reload, a dropped connection and an expired sign-in', async ({
  demo,
  page,
  context,
}) => {
  const member = await memberWhoIs(demo, 'paid');
  const she = visitorAt(page);
  const submit = she.button('portal-onboarding:submit');
  const motherName = she.field('fields:motherName');
  await openAs(page, member, '/userdetails?step=familyDetails');
  await motherName.fill('सुनीता');
  await she.field('fields:motherMobileNumber').fill('090000-00901');
  await she.field('fields:fatherName').fill('Vilas');
  await optOut(she, 'fatherMobileNumber', 'notAvailable').check();

  await page.reload();
  await expect(motherName).toHaveValue('सुनीता');
  await expect(optOut(she, 'fatherMobileNumber', 'notAvailable')).toBeChecked();

  await context.setOffline(true);
  await submit.click();
  await expect(she.text('ui:failure.offline')).toBeVisible();
  await context.setOffline(false);

  await member.api.must('/user/devices/signOut');
  await page.getByRole('main').evaluate((main) => main.querySelector('form')?.requestSubmit());
  await expect(she.text('portal-auth:login.resume')).toBeVisible();
  await logIn(she, member);
  await expect(motherName).toHaveValue('सुनीता');

  await submit.click();
  await expect(she.heading('fields:addressDetails')).toBeInViewport();
  expect((await member.api.must('/user/info')).userDetails.familyDetails).toMatchObject({
    motherName: 'सुनीता',
    motherMobileNumber: '9000000901',
    fatherMobileNumber: null,
  });
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Vilas');
});

test('the form says what is wrong, beside the field', async ({ demo, page }) => {
  const she = visitorAt(page);
  const born = she.field('fields:dateOfBirth');
  await openAs(page, await memberWhoIs(demo, 'described'), '/userdetails?step=personalDetails');

  await she.radio('choices:marriageStatus.Married').check();
  await expect(she.text('validation:married')).toBeVisible();
  await she.radio('choices:marriageStatus.Divorced').check();
  await expect(she.text('validation:married')).toBeHidden();

  await born.fill('06/25/1995');
  await she.button('portal-onboarding:submit').click();
  await expect(born).toBeFocused();
  await expect(she.text('validation:dateDayFirst')).toBeVisible();

  // Only the server knows the youngest age that this site allows.
  await born.fill(`5.6.${new Date().getFullYear() - 12}`);
  await expect(born).toHaveAccessibleDescription(/05 Jun/);
  await she.button('portal-onboarding:submit').click();
  await expect(born).toHaveAccessibleDescription(/\b18\b/);
});

test('the form asks what fits, and the page has no line for the rest', async ({ demo, page }) => {
  const member = await memberWhoIs(demo, 'approved');
  const she = visitorAt(page);
  const field = (name: string) => she.field(`fields:${name}`);
  const unfold = (name: string) => she.text(`profile:fold.${name}.title`).click();
  await openAs(page, member, '/updateProfile');
  await expect(field('rashi')).toBeVisible();
  await expect(field('children')).toBeHidden();
  await expect(field('employer')).toBeHidden();

  await field('nakshatra').fill('Ashwini');
  await field('nakshatra').press('Escape');
  await unfold('nadiAndGan');
  await field('nadi').selectOption('madhya');
  await expect(page.getByText('The nakshatra gives Adi')).toBeVisible();
  await field('nadi').selectOption('');
  await field('nakshatra').fill('');

  await field('religion').fill('ख्रिश्चन (रोमन)');
  await expect(field('rashi')).toBeHidden();
  await expect(field('gotra')).toBeHidden();
  await unfold('morePersonal');
  await she.pick(field('sect_Christian'), 'cath');

  await she.radio('choices:marriageStatus.Widowed').check();
  await field('children').selectOption('livingWithMe');
  await field('aboutChildren').fill('A son, aged 4');
  await she.radio('choices:marriageStatus.Single').check();
  await expect(field('aboutChildren')).toBeHidden();
  await she.radio('choices:marriageStatus.Widowed').check();
  await expect(field('aboutChildren')).toHaveValue('A son, aged 4');

  await unfold('work');
  await field('employer').fill('x'.repeat(101));
  await unfold('work');
  await optOut(she, 'weight', 'notSaying').check();
  await she.button('portal-onboarding:edit.save').click();
  await expect(field('employer')).toBeFocused();
  await field('employer').fill('Example Infotech');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await she.button('portal-onboarding:edit.save').click();
  await expect(page).toHaveURL(/\/home$/);
  expect((await member.api.must('/user/info')).waitingChanges).toHaveLength(3);

  await page.goto('/preview');
  const line = (label: string) => page.getByRole('term').getByText(label, { exact: true });
  for (const label of ['Denomination', 'Employer', 'Weight'])
    await expect(line(label)).toBeVisible();
  for (const label of ['Rashi', 'Nakshatra', 'Smoking']) await expect(line(label)).toBeHidden();
});

test('an edit keeps all else as it was, and a new name goes back to review', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'approved');
  const before = await member.api.must('/user/info');
  const she = visitorAt(page);
  await openAs(page, member, '/updateProfile');
  await expect(she.text('portal-onboarding:edit.reviewedAgain')).toBeInViewport();

  const { personalDetails, basicDetails, addressDetails } = before.userDetails;
  const elsewhere = { ...personalDetails, bornPlace: 'Satara' };
  await member.api.must('/user/updateUser', { userDetails: { personalDetails: elsewhere } });
  await she.field('fields:gotra').fill('Kashyap');
  await she.field('fields:aboutMe').fill('I sing.');
  await she.field('fields:weight').fill('59');
  await she.button('portal-onboarding:edit.save').click();
  await expect(page).toHaveURL(/\/home$/);
  expect(basicDetails.heightCm).toBe(164);
  expect(await member.api.must('/user/info')).toMatchObject({
    status: 'ACTIVE',
    userDetails: {
      personalDetails: { ...elsewhere, aboutMe: 'I sing.' },
      basicDetails: { ...basicDetails, weight: 59 },
      addressDetails,
      familyDetails: { gotra: 'Kashyap' },
    },
  });

  await page.goto('/updateProfile');
  await she.field('fields:firstName').fill('Mrunalini');
  await she.button('portal-onboarding:edit.saveForReview').click();
  await expect(she.text('portal-search:notice.waitingTitle')).toBeVisible();
});

test('a rejected member reads why, corrects it, and sends it back herself', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'submitted');
  await decide(demo, member, 'REJECT', 'nameDiffers');
  const she = visitorAt(page);
  await openAs(page, member, '/home');
  await expect(she.text('review:remedy.nameDiffers')).toBeVisible();

  await she.link('portal-status:rejected.editDetails').click();
  await she.field('fields:firstName').fill('Mrunalini');
  await she.button('portal-onboarding:edit.save').click();
  await expect(page).toHaveURL(/\/status$/);
  expect((await member.api.must('/user/info')).status).toBe('REJECT');

  await she.button('portal-status:rejected.resubmit').click();
  await expect(she.text('portal-search:notice.waitingTitle')).toBeVisible();
});

test('a parent describes a son who was born in Chicago and lives in Dallas', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'approved');
  const she = visitorAt(page);
  const save = she.button('portal-onboarding:edit.save');
  await openAs(page, member, '/updateProfile');

  await page.getByLabel('Born outside India').check();
  await she.field('profile:birthZone.country').selectOption('United States');
  await save.click();
  await expect(she.text('profile:birthZone.needed')).toBeVisible();
  await she.field('profile:birthZone.city').selectOption('America/Chicago');

  await she.field('fields:income').fill('$120k');
  await expect(she.field('fields:income')).toHaveAccessibleDescription(/US\$120,000.*₹1 crore/);

  const country = page.getByRole('combobox', { name: 'Country', exact: true });
  const pinCode = await she.field('fields:pincode').inputValue();
  await country.fill('usa');
  await expect(she.field('fields:taluka')).toBeHidden();
  await country.fill('भारत');
  await expect(she.field('fields:pincode')).toHaveValue(pinCode);
  await country.fill('usa');
  await page.getByLabel('ZIP code').fill('75201');
  await expect(country).toHaveValue('United States');
  await page.locator('[name="addressDetails.city"]').fill('Dallas');
  await page.getByRole('textbox', { name: /^State/ }).fill('Texas');
  await save.click();
  await expect(page).toHaveURL(/\/home$/);

  expect((await member.api.must('/user/info')).userDetails).toMatchObject({
    personalDetails: { birthTimeZone: 'America/Chicago' },
    basicDetails: { incomeText: 'USD 120000' },
    addressDetails: { country: 'United States', state: 'Texas', pincode: '75201', district: null },
  });
});

test("places are suggested, kept as typed, and shown in the reader's language", async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'approved');
  const she = visitorAt(page, 'mr');
  const field = (name: string) => she.field(`fields:${name}`);
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.context().addCookies([{ name: 'sobat_lang', value: 'mr', url: demo.url }]);

  await openAs(page, member, '/home');
  const [card] = (await member.api.must('/user/getProfile')).userData;
  expect(card.cityNames.mr).not.toMatch(/[a-z]/i);
  await expect(page.getByText(card.cityNames.mr).first()).toBeVisible();
  expect(scripts.filter((url) => url.includes('gazetteer'))).toEqual([]);

  await page.goto('/updateProfile');
  await field('bornPlace').fill('shir');
  await expect(page.getByRole('option', { name: 'शिर्डी' })).toBeVisible();
  await she.pick(field('bornPlace'), 'shird');
  await expect(field('bornPlace')).toHaveValue('शिर्डी');
  await field('city').fill('Kothrud, Poona');
  await field('nakshatra').fill('उत्तरा');
  await expect(she.text('profile:horoscope.whichNakshatra')).toBeVisible();
  await field('nakshatra').fill('श्रवण १ ला चरण');
  await she.button('portal-onboarding:edit.save').click();
  await expect(page).toHaveURL(/\/home$/);
  expect((await member.api.must('/user/info')).userDetails).toMatchObject({
    personalDetails: { bornPlace: 'Shirdi' },
    basicDetails: { nakshatra: 'Shravana', pada: 1 },
    addressDetails: { city: 'Kothrud, Poona' },
  });

  await page.goto('/preview');
  await expect(page.getByText('कोथरूड, पुणे').first()).toBeVisible();
  await expect(page.getByText('शिर्डी')).toBeVisible();
});
