import { expect } from '@playwright/test';
import { logIn } from './steps/joining.ts';
import { inventPerson } from './steps/people.ts';
import { memberWhoIs, openAs, suspend } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

test.use(PHONE);

test('a member changes her e-mail, mobile number and password', async ({ demo, page }) => {
  const member = await memberWhoIs(demo, 'signedUp');
  const { email, mobileNumber } = inventPerson();
  const she = visitorAt(page);
  const current = she.field('portal-account:password.current');
  await openAs(page, member, '/account');

  await she.button('portal-account:change.mobileNumber.title').click();
  await she.field('portal-account:change.mobileNumber.label').fill(`0${mobileNumber}`);
  await current.fill('not the password');
  await current.press('Enter');
  await expect(she.dialog.getByText('Password is wrong')).toBeVisible();
  await current.fill(member.password);
  await current.press('Enter');
  await expect(she.dialog).toBeHidden();

  await she.button('portal-account:change.email.title').click();
  await she.field('portal-account:change.email.label').fill(email);
  await current.fill(member.password);
  await current.press('Enter');
  await expect(page.getByRole('main').getByText(email)).toBeVisible();

  const confirmationLink = async () =>
    /\/confirm-email#\S+/.exec((await demo.mailTo(email))[0]?.text)?.[0];
  await expect.poll(confirmationLink).toBeTruthy();
  const info = async () => (await (await page.request.get('/api/user/info')).json()).data;
  expect(await info()).toMatchObject({ email, emailConfirmed: false });
  await page.goto((await confirmationLink())!);
  await expect(she.heading('portal-recovery:confirm.done')).toBeVisible();
  expect(await info()).toMatchObject({ email, emailConfirmed: true });

  const password = 'दारावर झेंडूचे तोरण';
  await page.goto('/change');
  await current.fill(member.password);
  await she.field('portal-account:password.new').fill(password);
  await she.field('portal-account:password.confirm').fill(password);
  await she.button('portal-account:password.submit').click();
  await expect(she.text('portal-account:password.done')).toBeVisible();
  await logIn(she, { mobileNumber, password });
  await expect(page).toHaveURL(/\/payment$/);
});

test('a member pauses, signs another device out, and deletes her account', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'approved');
  const she = visitorAt(page);
  await openAs(page, member, '/account');

  await she.button('portal-account:visibility.pause').click();
  await expect(she.text('portal-account:status.paused')).toBeVisible();
  await she.checkbox('portal-account:visibility.gender.other').click();
  await expect(she.checkbox('portal-account:visibility.gender.other')).toBeChecked();
  expect(await member.api.must('/user/info')).toMatchObject({
    paused: true,
    lookingFor: ['Male', 'other'],
  });

  await she.button('portal-account:devices.signOut').click();
  await expect(she.button('portal-account:devices.signOut')).toHaveCount(0);
  expect(await member.api.must('/user/session')).toEqual({ member: null });

  await page.goto('/updateProfile');
  await she.field('fields:gotra').fill('Kashyap');
  await she.button('portal-app:menu.label').click();
  await she.menuItem('portal-app:menu.deleteAccount').click();
  const password = she.field('portal-account:password.current');
  await password.fill('not my password');
  await she.button('portal-account:delete.confirm').click();
  await expect(she.text('api-errors:code.WRONG_PASSWORD')).toBeVisible();
  await password.fill(member.password);
  await she.button('portal-account:delete.confirm').click();
  await expect(she.text('portal-account:delete.done')).toBeVisible();
  await expect(she.heading('portal-public:hero.title')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Kashyap');
  expect(
    (
      await page.request.post('/api/user/login', {
        data: { mobileNumber: member.mobileNumber, password: member.password },
      })
    ).status(),
  ).toBe(401);
});

test('a suspended member reads the reason and appeals', async ({ demo, page }) => {
  const member = await memberWhoIs(demo, 'approved');
  const reason = 'Asked <b>two</b> families for money';
  await suspend(demo, member.id, reason);
  const she = visitorAt(page);
  await openAs(page, member, '/home');
  await expect(page.getByText(reason)).toBeVisible();

  await she.field('portal-status:appeal.label').fill('That was not me.');
  await she.button('portal-status:appeal.send').click();
  await expect(page.getByText('We received your appeal')).toBeVisible();

  await she.link('portal-status:account').click();
  await expect(she.button('portal-account:delete.title')).toBeVisible();
});
