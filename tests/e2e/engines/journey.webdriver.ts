import { expect } from '@playwright/test';
import type { WebDriver } from 'selenium-webdriver';
import type { Language } from '#shared/domain/languages.ts';
import { DEVANAGARI, LATIN } from '../steps/joining.ts';
import { DEMO_MAN, DEMO_REVIEWER, documentOf, inventPerson, portraitOf } from '../steps/people.ts';
import { test, type Demo } from '../support/test.ts';
import { ENGINES, withBrowser } from './launch.ts';
import { visitorAt, type Visitor } from './visitor.ts';

const DESK = { x: 0, y: 0, width: 1280, height: 880 };
/** As narrow as the browsers' own toolbars allow. */
const NARROW = { ...DESK, width: 450 };

async function signUpAndPay(she: Visitor, person) {
  await she.press('portal-public:hero.register');
  await she.type('portal-auth:email', person.email);
  await she.type('portal-auth:mobile', `+91 ${person.mobileNumber}`);
  await she.type('portal-auth:password', person.password);
  for (const box of ['intent', 'truthful', 'profile']) await she.tick(`portal-auth:signup.${box}`);
  await she.look('sign-up');
  await she.press('portal-auth:signup.submit', 'form');
  await she.press('api-simulator:outcome.success');
  await she.press('portal-payment:outcome.continue');
}

async function fillInDetails(she: Visitor, person, typed) {
  async function fill(fields, waysOut: Record<string, string> = {}) {
    for (const [field, text] of Object.entries(fields)) await she.type(`fields:${field}`, text);
    for (const [field, way] of Object.entries(waysOut))
      await she.click('input', `${she.t(`fields:${field}`)}: ${she.t(`profile:optOut.${way}`)}`);
  }
  async function pick(field, letters) {
    await fill({ [field]: letters });
    await she.click('[role=option]');
  }
  const submit = () => she.press('portal-onboarding:submit');
  const { firstName, lastName, birthYear } = person;

  for (const choice of ['managedBy.parent', 'gender.Female', 'marriageStatus.Single'])
    await she.tick(`choices:${choice}`);
  await fill({ firstName, lastName, dateOfBirth: `5 ${typed.month} ${birthYear}` });
  await fill({ timeOfBirth: typed.time, bornPlace: typed.place }, { middleName: 'noMiddleName' });
  await she.look('details');
  await pick('religion', 'hin');
  await fill({ bloodGroup: 'B+' }, { subCaste: 'notSaying' });
  await pick('caste', 'maratha');
  await submit();

  await pick('education', 'mba');
  await fill({ occupation: 'Potter', income: typed.income });
  await fill({ height: typed.height, weight: typed.weight });
  await submit();

  await fill({ motherName: `Sunita ${lastName}`, motherMobileNumber: typed.mother });
  await fill({ fatherName: `Vilas ${lastName}` }, { fatherMobileNumber: 'notAvailable' });
  await submit();

  await fill({ address: '12 Gulmohar Lane', pincode: typed.pinCode, taluka: 'Haveli' });
  await fill({ city: typed.city }, { tempAddress: 'sameAddress' });
  await submit();

  await fill({ PPResidingCity: typed.city });
  await she.look('preferences');
  await submit();
}

async function uploadAndSubmit(she: Visitor, person) {
  await she.see('button', she.t('portal-photos:photos.add'));
  await she.upload('main', await portraitOf(person));
  await she.see('dialog button', she.t('portal-photos:crop.use'));
  await she.look('crop');
  await she.press('portal-photos:crop.use');
  await she.see('img', she.t('portal-photos:photos.numbered', { number: 1 }));
  await she.press('portal-consent:agree');
  // The front comes first. One side is enough, and the server takes seconds to read each.
  await she.upload('main fieldset', await documentOf(person, 'front'));
  await she.press('portal-photos:crop.use');
  await she.see('main fieldset img');
  await she.look('uploads');
  await she.press('portal-photos:first.submit');
  await she.see('main', she.t('portal-search:notice.waitingTitle'));
}

async function signOutAndIn(who: Visitor, { mobileNumber, password }) {
  await who.press('portal-app:menu.label');
  await who.see('[role=menuitem]', who.t('portal-app:menu.account'));
  await who.look('account-menu');
  await who.press('portal-app:menu.signOut');
  await who.press('portal-app:nav.login', 'header');
  await who.type('portal-auth:mobile', mobileNumber);
  await who.type('portal-auth:password', password);
  await who.press('portal-auth:login.submit', 'form');
}

async function walk(driver: WebDriver, demo: Demo, language: Language, size: typeof DESK) {
  const person = inventPerson();
  const member = visitorAt(driver, language);
  const reviewer = visitorAt(driver, 'en');
  async function open(path: string, inLanguage: Language, window: typeof DESK) {
    // From an idle page, and read back, so that the next page is sure to load in this language.
    await driver.get(`${demo.url}/robots.txt`);
    await expect(async () => {
      await driver.executeScript(`document.cookie = 'sobat_lang=${inLanguage}; path=/'`);
      expect((await driver.manage().getCookie('sobat_lang')).value).toBe(inLanguage);
    }).toPass({ timeout: 60_000 });
    await driver.manage().window().setRect(window);
    await driver.get(demo.url + path);
  }

  await test.step('she signs up and pays', async () => {
    await open('/', language, size);
    await member.see('h1', member.t('portal-public:hero.title'));
    await member.look('landing');
    expect(await driver.findElement({ id: 'old-browser' }).isDisplayed()).toBe(false);
    await signUpAndPay(member, person);
  });
  await test.step('she fills in her details', () =>
    fillInDetails(member, person, language === 'en' ? LATIN : DEVANAGARI));
  await test.step('she uploads a photo and a document', () => uploadAndSubmit(member, person));

  await test.step('a reviewer approves her', async () => {
    await open('/admin', 'en', DESK);
    await reviewer.type('fields:mobileNumber', DEMO_REVIEWER.mobileNumber);
    await reviewer.type('console-sign-in:password', DEMO_REVIEWER.password);
    await reviewer.press('console-sign-in:submit');
    await reviewer.see('main .recharts-surface');
    await reviewer.look('dashboard');
    await driver.get(`${demo.url}/admin/pendingUsers?fullName=${person.lastName}`);
    await reviewer.see('main a', person.fullName);
    await reviewer.look('pending');
    await reviewer.click('main a', person.fullName);
    const document = reviewer.t('console-case:document.front', { name: person.fullName });
    await reviewer.see('[role=img]', document);
    await reviewer.see('button', reviewer.t('console-case:approve'));
    await reviewer.look('desk');
    await reviewer.press('console-case:approve');
    await reviewer.tick('review:agreedBy.phone');
    await reviewer.press('console-case:candidate.confirm');
    await reviewer.press('console-case:applyNow');
    await reviewer.see('body', reviewer.t('console-case:applied'));
  });

  await test.step('he signs in, finds her and sends an interest', async () => {
    await open('/home', language, size);
    await signOutAndIn(member, DEMO_MAN);
    await member.see('article img');
    await member.look('search');
    await member.type('portal-search:box.label', person.lastName);
    await member.see('main li:only-child > article', person.fullName);
    await member.click('article a', person.fullName);
    await member.see('main dd', '₹7,50,000');
    await member.see('main img');
    await member.look('profile');
    await member.press('portal-interests:send.open');
    await member.type('portal-interests:send.note', 'We both love trekking.');
    await member.look('interest');
    await member.press('portal-interests:send.submit', 'dialog');
    await member.see('main', member.t('portal-interests:status.sent'));
  });

  await test.step('she signs in again, accepts, and they write to each other', async () => {
    await signOutAndIn(member, person);
    await member.click('header a[href="/interests"]');
    await member.see('article', 'We both love trekking.');
    await member.press('portal-interests:action.accept', 'article');
    await member.press('portal-interests:box.accepted', 'main');
    await member.press('portal-interests:write', 'main');
    await member.type('portal-messages:write', 'नमस्कार! Sunday?');
    await member.press('portal-messages:send', 'form');

    const he = await demo.member(DEMO_MAN.mobileNumber);
    const { id: userId } = await (
      await demo.member(person.mobileNumber, person.password)
    ).must('/user/info');
    await expect
      .poll(async () => JSON.stringify(await he.must('/user/messages', { userId })))
      .toContain('नमस्कार! Sunday?');
    await he.must('/user/messages/send', {
      userId,
      clientId: crypto.randomUUID(),
      text: 'At ten.',
    });
    await member.see('[role=log] *', 'At ten.');
    await member.look('messages');
  });

  expect([...member.errors, ...reviewer.errors]).toEqual([]);
}

for (const [engine, language, size] of [
  ['Firefox', 'en', DESK],
  ['WebKitGTK', 'mr', NARROW],
] as const) {
  test(`the journey in ${engine}`, async ({ demo }) => {
    await withBrowser(ENGINES[engine], async (driver) => {
      try {
        await walk(driver, demo, language, size);
      } catch (error) {
        await visitorAt(driver, language).look('failure');
        const shown = await driver.executeScript(() => [location.href, document.body.innerText]);
        throw new Error(`The browser was showing ${JSON.stringify(shown)}`, { cause: error });
      }
    });
  });
}
