import { expect, type Locator } from '@playwright/test';
import { documentOf, portraitOf, type ChosenFile, type Person } from './people.ts';
import type { Visitor } from './visitor.ts';

/** What a person types, in the way that their script has it, and how the form should read it. */
export const LATIN = {
  month: 'January',
  time: '6.30 PM',
  income: '7.5 LPA',
  height: `5' 4"`,
  weight: '58 kg',
  mother: '+91 90000 00901',
  pinCode: '411 038',
  place: 'Wai',
  city: 'Pune',
};
export const DEVANAGARI: typeof LATIN = {
  month: 'जानेवारी',
  time: 'संध्याकाळी ६:३०',
  income: '७.५ लाख',
  height: '५ फूट ४ इंच',
  weight: '५८ किलो',
  mother: '९००००००९०१',
  pinCode: '४११०३८',
  place: 'वाई',
  city: 'पुणे',
};

export async function logIn(she: Visitor, login: { mobileNumber: string; password: string }) {
  await she.type(she.field('portal-auth:mobile'), login.mobileNumber);
  await she.type(she.field('portal-auth:password'), login.password);
  await she.press(she.button('portal-auth:login.submit'));
}

export async function signUpAndPay(she: Visitor, person: Person) {
  await she.press(she.link('portal-public:hero.register').first());
  await she.type(she.field('portal-auth:email'), ` ${person.email.toUpperCase()}`);
  await she.type(she.field('portal-auth:mobile'), `+91 ${person.mobileNumber}`);
  await she.type(she.field('portal-auth:password'), person.password);
  await she.tick(she.checkbox('portal-auth:signup.intent'));
  await she.tick(she.checkbox('portal-auth:signup.truthful'));
  await she.tick(she.checkbox('portal-auth:signup.profile'));
  await she.press(she.button('portal-auth:signup.submit'));
  await she.press(she.button('api-simulator:outcome.success'));
  await she.press(she.link('portal-payment:outcome.continue'));
}

export const optOut = (she: Visitor, field: string, way: string) =>
  she.page.getByRole('checkbox', {
    name: `${she.t(`fields:${field}`)}: ${she.t(`profile:optOut.${way}`)}`,
    exact: true,
  });

export async function fillInDetails(she: Visitor, person: Person, typed = LATIN) {
  const field = (name: string) => she.field(`fields:${name}`);
  const submit = () => she.press(she.button('portal-onboarding:submit'));

  await she.tick(she.radio('choices:managedBy.parent'));
  await she.type(field('firstName'), person.firstName);
  await she.tick(optOut(she, 'middleName', 'noMiddleName'));
  await she.type(field('lastName'), person.lastName);
  await she.tick(she.radio(`choices:gender.${person.gender}`));
  await she.type(field('dateOfBirth'), `5 ${typed.month} ${person.birthYear}`);
  await she.type(field('timeOfBirth'), typed.time);
  await she.type(field('bornPlace'), typed.place);
  await she.tick(she.radio('choices:marriageStatus.Single'));
  await she.pick(field('religion'), 'hin');
  await expect(field('religion')).toHaveValue(she.t('choices:religion.Hindu'));
  await she.type(field('caste'), she.t('choices:caste.Maratha'));
  await she.tick(optOut(she, 'subCaste', 'notSaying'));
  await she.select(field('bloodGroup'), 'B+');
  await submit();

  await she.pick(field('education'), 'mba');
  await she.type(field('occupation'), 'Potter');
  await she.type(field('income'), typed.income);
  await expect(field('income')).toHaveAccessibleDescription(/₹7,50,000/);
  await she.type(field('height'), typed.height);
  await expect(field('height')).toHaveAccessibleDescription(/5′4″ \(163/);
  await she.type(field('weight'), typed.weight);
  await submit();

  await she.type(field('motherName'), `Sunita ${person.lastName}`);
  await she.type(field('motherMobileNumber'), typed.mother);
  await she.type(field('fatherName'), `Vilas ${person.lastName}`);
  await she.tick(optOut(she, 'fatherMobileNumber', 'notAvailable'));
  await submit();

  await she.type(field('address'), '12 Gulmohar Lane');
  await she.type(field('pincode'), typed.pinCode);
  await expect(field('district')).toHaveValue(/^(?:Pune|पुणे)$/);
  await she.type(field('city'), typed.city);
  await she.type(field('taluka'), 'Haveli');
  await she.tick(optOut(she, 'tempAddress', 'sameAddress'));
  await submit();

  await she.type(field('PPResidingCity'), typed.city);
  await submit();
  await expect(she.page).toHaveURL(/\/photoUpload$/);
}

export async function chooseFile(she: Visitor, button: Locator, file: ChosenFile) {
  const chooser = she.page.waitForEvent('filechooser');
  await she.press(button);
  await (await chooser).setFiles(file);
}

export async function chooseAndCrop(she: Visitor, button: Locator, file: ChosenFile) {
  await chooseFile(she, button, file);
  await she.press(she.button('portal-photos:crop.use'));
}

export const ownPhoto = (she: Visitor, number: number) =>
  she.page.getByRole('img', { name: she.t('portal-photos:photos.numbered', { number }) });

/** Waits for a picture to load, and gives its size. */
export async function sizeOf(image: Locator) {
  await expect
    .poll(() => image.evaluate((img: HTMLImageElement) => img.naturalWidth))
    .toBeGreaterThan(0);
  return image.evaluate((img: HTMLImageElement) => [img.naturalWidth, img.naturalHeight]);
}

async function addDocumentSide(she: Visitor, side: 'front' | 'back', file: ChosenFile) {
  const group = she.page.getByRole('group', { name: she.t(`portal-photos:document.${side}`) });
  await chooseAndCrop(she, she.button('portal-photos:document.choose', group), file);
  // The server reads the document first, which takes seconds.
  await group.getByRole('img').waitFor({ timeout: 60_000 });
  await sizeOf(group.getByRole('img'));
}

export async function uploadAndSubmit(she: Visitor, person: Person) {
  await chooseAndCrop(she, she.button('portal-photos:photos.add'), await portraitOf(person));
  await sizeOf(ownPhoto(she, 1));
  await she.press(she.button('portal-consent:agree'));
  await addDocumentSide(she, 'front', await documentOf(person, 'front'));
  await addDocumentSide(she, 'back', await documentOf(person, 'back'));
  await she.press(she.button('portal-photos:first.submit'));
  await expect(she.text('portal-search:notice.waitingTitle')).toBeVisible();
}
