import { expect } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { smsAfter } from './steps/codes.ts';
import { demoLogin, inventPerson } from './steps/people.ts';
import { openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { expectAwake } from './steps/waking.ts';
import { test } from './support/test.ts';

test.use({ ...PHONE, locale: 'mr-IN' });

test('a family switches between candidates, adds one and hands one over', async ({
  demo,
  page,
  context,
}) => {
  const login = demoLogin('family');
  const { candidates } = await (await demo.member(login.mobileNumber)).must('/user/candidates');
  const [gauri, omkar] = ['Gauri', 'Omkar'].map((name) =>
    candidates.find(({ fullName }) => fullName.startsWith(name)),
  );
  const parent = visitorAt(page, 'mr');
  const barOf = (tab) => tab.getByRole('region', { name: parent.t('portal-family:inUse') });
  await openAs(page, login, '/account');

  await test.step('a link opens under its own candidate, whose name stays in view', async () => {
    for (const { id, profileNumber } of [omkar, gauri]) {
      await page.goto(`/home?age=21-40&for=${id}`);
      await expect(page).toHaveURL('/home?age=21-40');
      await expect(barOf(page)).toContainText(profileNumber);
    }
    await expectAwake(page);
    await parent.cards.nth(3).scrollIntoViewIfNeeded();
    await expect(barOf(page).getByText('Gauri')).toBeInViewport();
    await expectNoSidewaysScroll(page);
  });

  await test.step('a tab that was left open saves nothing for the other', async () => {
    const left = visitorAt(await context.newPage(), 'mr');
    // Or its polls would notice the switch before the press.
    await left.page.route(/\/api\/user\/(inbox\/wait|counts)/, () => {});
    await left.page.goto('/account');
    await expect(left.text('portal-account:devices.current')).toBeVisible();
    await parent.button('portal-family:bar.switch').click();
    await page.getByRole('menuitem', { name: omkar.fullName }).click();
    await expect(barOf(page)).toContainText('Omkar');

    await left.button('portal-account:visibility.pause').click();
    await expect(left.page).toHaveURL('/home');
    await expect(barOf(left.page)).toContainText('Omkar');
    const info = await (await page.request.get('/api/user/info')).json();
    expect(info.data).toMatchObject({ id: omkar.id, paused: false });
    await left.page.close();
  });

  await test.step('a third is added, and moves to their own number by a link', async () => {
    await page.goto('/account#family');
    await expectAwake(page);
    await parent.link('portal-family:add.title').click();
    await parent.field('portal-family:add.firstName').fill('मीरा');
    for (const box of await page.getByRole('checkbox').all()) await box.check();
    await expectAccessible(page);
    await parent.button('portal-family:add.submit').click();
    await expect(page).toHaveURL('/payment');
    await expect(barOf(page)).toContainText('मीरा');

    await page.goto('/account');
    await page
      .getByRole('button', { name: parent.t('portal-family:handOver.title', { name: 'मीरा' }) })
      .click();
    await parent.button('portal-family:handOver.noCode').click();
    await parent.field('portal-account:password.current').fill(login.password);
    await parent.button('portal-family:handOver.makeLink').click();
    const link = await page
      .getByLabel(parent.t('portal-family:handOver.link', { name: 'मीरा' }))
      .inputValue();
    await page.goto(link);
    const { mobileNumber, password } = inventPerson();
    await parent.field('portal-auth:mobile').fill(mobileNumber);
    await parent.field('portal-family:accept.password').fill(password);
    await parent.button('portal-family:accept.submit').click();
    await expect(page).toHaveURL('/payment');
    await expect(barOf(page)).toHaveCount(0);

    await page.goto(`/home?for=${gauri.id}`);
    await expect(parent.heading('portal-family:elsewhere.title')).toBeVisible();
  });
});

test('a candidate moves by a code, and the family carries on with the other', async ({
  demo,
  page,
}) => {
  const parent = visitorAt(page, 'mr');
  const login = demoLogin('family');
  const { mobileNumber } = inventPerson();
  await openAs(page, login, '/account');
  const { userDetails } = (await (await page.request.get('/api/user/info')).json()).data;
  const { firstName, lastName } = userDetails.personalDetails;
  const name = `${firstName} ${lastName}`;

  await page
    .getByRole('button', { name: parent.t('portal-family:handOver.title', { name }) })
    .click();
  await page.getByLabel(parent.t('portal-family:handOver.number', { name })).fill(mobileNumber);
  const { code } = await smsAfter(demo, mobileNumber, parent.button('portal-auth:code.other.send'));
  await parent.field('portal-auth:code.other.label').fill(code);
  await parent.field('portal-account:password.current').fill(login.password);
  await parent.button('portal-family:handOver.move').click();
  await expect(parent.text('portal-family:left')).toBeVisible();
  await expect(page.getByText(name)).toHaveCount(0);
});
