import { expect, type Page } from '@playwright/test';
import { createCaller } from '#api/testing/caller.ts';
import { RESEND_SECONDS } from '#shared/domain/recovery.ts';
import { expectSound } from './steps/checks.ts';
import { smsAfter } from './steps/codes.ts';
import { logIn } from './steps/joining.ts';
import { inventPerson, type Person } from './steps/people.ts';
import { fillInProfile, memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt, type Visitor } from './steps/visitor.ts';
import { expectAwake } from './steps/waking.ts';
import { test, type Demo } from './support/test.ts';

test.use({ ...PHONE, locale: 'mr-IN' });

const codeBox = (page: Page) => page.locator('[autocomplete=one-time-code]');
const inDevanagari = (code: string) => code.replace(/\d/g, (digit) => '०१२३४५६७८९'[digit]);

async function tickAll(page: Page) {
  await expect(page.getByRole('checkbox')).toHaveCount(3);
  for (const box of await page.getByRole('checkbox').all()) await box.check();
}

async function askToJoin(demo: Demo, who: Visitor, mobileNumber: string) {
  await who.page.goto('/auth?tab=signup');
  await who.field('portal-auth:mobile').fill(mobileNumber);
  await tickAll(who.page);
  return smsAfter(demo, mobileNumber, who.button('portal-auth:signup.submit'));
}

async function askToLogIn(demo: Demo, who: Visitor, mobileNumber: string) {
  await who.page.goto('/auth');
  await who.field('portal-auth:mobile').fill(mobileNumber);
  return smsAfter(demo, mobileNumber, who.button('portal-auth:login.byCode'));
}

async function enter(who: Visitor, code: string) {
  await codeBox(who.page).fill(code);
  await codeBox(who.page).press('Enter');
}

/** Pays at the simulator. The API does the rest, as the browser's candidate in use. */
async function payAndGetApproved(demo: Demo, who: Visitor, person: Person) {
  await who.page.locator('[name=outcome][value=success]').click();
  await expect(who.heading('portal-payment:outcome.paid')).toBeVisible();
  const cookies = await who.page.context().cookies();
  const api = createCaller(demo.url, cookies.find(({ httpOnly }) => httpOnly)!.value);
  await fillInProfile(demo, api, person, 'approved');
  return api.must('/user/info');
}

async function sendInterest(who: Visitor, id: string) {
  await who.page.goto(`/details?id=${id}`);
  await who.button('portal-interests:send.open').click();
  await who.button('portal-interests:send.submit').click();
  await expect(who.text('portal-interests:status.sent')).toBeVisible();
}

async function acceptInterest(who: Visitor, from: Person) {
  await expect(who.cards).toContainText([from.fullName]);
  await who.button('portal-interests:action.accept').click();
  await who.page.getByRole('link', { name: who.t('portal-interests:box.accepted') }).click();
  await expect(who.link('portal-interests:write')).toBeVisible();
}

test('a parent goes from joining to an accepted interest with no email and no password', async ({
  demo,
  page,
  context,
}) => {
  const parent = visitorAt(page, 'mr');
  const daughter = inventPerson();
  const { mobileNumber } = daughter;
  const groom = await memberWhoIs(demo, 'approved', inventPerson('Male'));

  await test.step('a wrong number is corrected, and the page survives reading the SMS', async () => {
    await askToJoin(demo, parent, inventPerson().mobileNumber);
    await page.reload();
    await parent.button('portal-auth:code.correct').click();
    await parent.field('portal-auth:mobile').fill(inDevanagari(mobileNumber));
    const { code } = await smsAfter(demo, mobileNumber, parent.button('portal-auth:signup.submit'));
    await expect(codeBox(page)).toBeFocused();
    await page.reload();
    await expect(parent.button('portal-auth:code.sendAgain')).toHaveCount(0);
    await enter(parent, code.slice(1));
    await expect(parent.text('validation:codeLength')).toBeVisible();
    await enter(parent, code === '0000' ? '1111' : '0000');
    await expect(parent.text('api-errors:wrongSmsCode')).toBeVisible();
    await expectSound(page);
    await enter(parent, inDevanagari(code));
  });

  const joined = await payAndGetApproved(demo, parent, daughter);
  expect(joined).toMatchObject({ email: '', hasPassword: false, phoneConfirmed: true });
  await groom.api.must('/user/interests/send', { userId: joined.id });

  await test.step('another day, the phone fills the code in, and she accepts', async () => {
    await context.clearCookies();
    await page.addInitScript(() => {
      window.OTPCredential ??= class {};
      navigator.credentials.get = ({ otp }) =>
        new Promise((resolve) => otp.transport.includes('sms') && (window.receiveSms = resolve));
    });
    await page.goto('/interests');
    await parent.field('portal-auth:mobile').fill(mobileNumber);
    const { code } = await smsAfter(demo, mobileNumber, parent.button('portal-auth:login.byCode'));
    await page.waitForFunction(() => window.receiveSms);
    await page.evaluate((sent) => window.receiveSms({ code: sent }), code);
    await expect(page).toHaveURL('/interests');
    await acceptInterest(parent, groom);
  });
});

test('two siblings on one number each get as far as an accepted interest', async ({
  demo,
  page,
  context,
}) => {
  const parent = visitorAt(page, 'mr');
  const sister = inventPerson();
  const brother = { ...inventPerson('Male'), mobileNumber: sister.mobileNumber };
  const [groom, bride] = await Promise.all([
    memberWhoIs(demo, 'approved', inventPerson('Male')),
    memberWhoIs(demo, 'approved'),
  ]);
  const bar = page.getByRole('region', { name: parent.t('portal-family:inUse') });

  await test.step('a parent who tries to log in is offered to join, and adds a second child', async () => {
    await enter(parent, (await askToLogIn(demo, parent, sister.mobileNumber)).text);
    await expect(parent.text('portal-auth:code.noAccount')).toBeVisible();
    await tickAll(page);
    await parent.button('portal-auth:signup.submit').click();
    const { id } = await payAndGetApproved(demo, parent, sister);
    await groom.api.must('/user/interests/send', { userId: id });

    await page.goto('/add-candidate');
    await parent.field('portal-family:add.firstName').fill(brother.firstName);
    await tickAll(page);
    await parent.button('portal-family:add.submit').click();
    await page
      .getByRole('button', { name: parent.t('portal-payment:pay.submit', { fee: 701 }) })
      .click();
    const added = await payAndGetApproved(demo, parent, brother);
    await sendInterest(parent, bride.id);
    await bride.api.must('/user/interests/accept', { userId: added.id });
  });

  await test.step('joining again only logs in, and each sees their own interest', async () => {
    await context.clearCookies();
    await enter(parent, (await askToJoin(demo, parent, sister.mobileNumber)).code);
    await expect(parent.text('portal-auth:code.alreadyJoined')).toBeVisible();
    await expect(bar).toContainText(brother.fullName);
    await page.goto('/interests');
    await expect(parent.heading('portal-interests:empty.title.received')).toBeVisible();
    await page.getByRole('link', { name: parent.t('portal-interests:box.accepted') }).click();
    await expect(parent.cards).toContainText([bride.fullName]);

    await parent.button('portal-family:bar.switch').click();
    await page.getByRole('menuitem', { name: sister.fullName }).click();
    await expect(bar).toContainText(sister.fullName);
    await page.goto('/interests');
    await acceptInterest(parent, groom);
    await expect(parent.cards).toHaveText([new RegExp(groom.fullName)]);
  });
});

test("a number's real holder takes it back, and uses codes in place of a password", async ({
  demo,
  page,
  context,
}) => {
  const she = visitorAt(page, 'mr');
  const typist = await memberWhoIs(demo, 'signedUp');
  const [newNumber, typistsOwn] = [inventPerson().mobileNumber, inventPerson().mobileNumber];
  async function fillCode(to: 'own' | 'other', mobileNumber: string) {
    const { code } = await smsAfter(demo, mobileNumber, she.button(`portal-auth:code.${to}.send`));
    await she.field(`portal-auth:code.${to}.label`).fill(code);
  }

  await test.step('she is asked first, and then joins', async () => {
    await enter(she, (await askToJoin(demo, she, typist.mobileNumber)).code);
    await expect(she.link('portal-auth:code.unconfirmed.mine')).toBeVisible();
    await she.button('portal-auth:code.unconfirmed.notMine').click();
    await page.locator('[name=outcome][value=success]').waitFor();
  });

  await test.step('she changes her number by two codes, and adds an email and a password', async () => {
    await page.goto('/account');
    await she.button('portal-account:change.mobileNumber.title').click();
    await she.field('portal-account:change.mobileNumber.label').fill(newNumber);
    await fillCode('other', newNumber);
    await fillCode('own', typist.mobileNumber);
    await expectSound(page);
    await she.button('portal-account:change.save').click();
    await expect(she.text('portal-account:change.mobileNumber.done')).toBeVisible();

    await she.button('portal-account:signIn.addEmail').click();
    await she.field('portal-account:change.email.label').fill(`m${newNumber}@example.com`);
    await fillCode('own', newNumber);
    await she.button('portal-account:change.save').click();
    await expect(she.text('portal-account:change.email.added')).toBeVisible();

    await she.link('portal-account:firstPassword.title').click();
    await fillCode('own', newNumber);
    await she.field('portal-account:password.new').fill('jasmine after rain');
    await she.field('portal-account:password.confirm').fill('jasmine after rain');
    await she.button('portal-account:firstPassword.submit').click();
    await expect(she.link('portal-account:password.title')).toBeVisible();
    await demo.member(newNumber, 'jasmine after rain');
  });

  await test.step('the typist is told, gives his own number, and confirms it', async () => {
    await openAs(page, typist, '/account');
    await expect(she.text('portal-notices:attention.needsNumber')).toBeVisible();
    await expect(she.text('portal-account:signIn.numberTaken')).toBeVisible();
    await she.button('portal-account:signIn.addMobile').click();
    await she.field('portal-account:change.mobileNumber.label').fill(typistsOwn);
    await she.field('portal-account:password.current').fill(typist.password);
    await she.button('portal-account:change.save').click();
    await expect(she.text('portal-notices:attention.needsNumber')).toBeHidden();
    await she.button('portal-account:confirmMobile.title').click();
    await fillCode('own', typistsOwn);
    await she.button('portal-account:confirmMobile.submit').click();
    await expect(
      page.getByText(she.t('portal-account:signIn.confirmed'), { exact: true }),
    ).toBeVisible();
  });

  await test.step('he forgets his password, and replaces it by SMS', async () => {
    await context.clearCookies();
    await page.goto('/auth');
    await expectAwake(page);
    await she.field('portal-auth:mobile').fill(typistsOwn);
    await she.link('portal-auth:login.forgot').click();
    await she.link('portal-recovery:sms.bySms').click();
    await expect(she.field('portal-auth:mobile')).toHaveValue(typistsOwn);
    const { code } = await smsAfter(demo, typistsOwn, she.button('portal-recovery:email.submit'));
    await expect(codeBox(page)).toBeVisible();
    await page.clock.setFixedTime(Date.now() + RESEND_SECONDS * 1000);
    await she.button('portal-auth:code.sendAgain').click();
    await expect(she.button('portal-auth:code.sendAgain')).toHaveCount(0);
    await enter(she, code);
    await she.field('portal-recovery:password.new').fill('marigolds in may');
    await she.field('portal-recovery:password.confirm').fill('marigolds in may');
    await she.button('portal-recovery:password.submit').click();
    await logIn(she, { mobileNumber: typistsOwn, password: 'marigolds in may' });
    await expect(page).toHaveURL('/payment');
  });
});
