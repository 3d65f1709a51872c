import { expect } from '@playwright/test';
import { expectSound } from './steps/checks.ts';
import { memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

test.use(PHONE);

test('preferences in old words and new choices lead to explained matches', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'approved');
  const partnerpreferences = { PPAnnualIncome: '7.5 LPA+', PPHeight: 'tall', PPCaste: 'मराठा' };
  await member.api.must('/user/updateUser', { userDetails: { partnerpreferences } });
  const she = visitorAt(page);
  const end = (field: string, which: string) =>
    she.field(`profile:range.${which}`, she.group(`fields:${field}`));

  await openAs(page, member, '/matches');
  await expect(she.text('portal-matches:unread', { list: 'Height' })).toBeVisible();
  await she.link('portal-matches:edit').click();
  await expect(end('PPAnnualIncome', 'min')).toHaveValue('750000');
  await expect(she.text('profile:ownWords', { text: 'tall' })).toBeVisible();

  await she.select(end('PPAge', 'min'), '24 years');
  await she.select(end('PPAge', 'max'), '35 years');
  await she.pick(she.field('fields:PPCaste'), 'kunb');
  await she.pick(she.field('fields:PPEducation'), 'graduate or');
  await she.checkbox('choices:marriageStatus.Single').check();
  await she.field('fields:PPResidingCity').fill('Wai');
  await she.field('fields:PPResidingCity').press('Enter');
  await she.field('fields:PPResidingCity').fill('Pune');
  const musts = she.group('profile:musts.question');
  await musts.getByLabel('Height').check();
  await she.button('portal-matches:form.save').click();
  await expect(musts).toContainText('cannot be a must');
  await musts.getByLabel('Height').uncheck();
  await she.text('profile:fold.morePreferences.title').click();
  await expect(she.group('fields:PPSmoking')).toBeVisible();
  await expectSound(page);
  await she.button('portal-matches:form.save').click();

  await expect(she.cards.first()).toContainText(/He meets \d of your 6/);
  expect((await member.api.must('/user/info')).userDetails.partnerpreferences).toMatchObject({
    ...partnerpreferences,
    PPAge: '24 to 35',
    PPCaste: 'मराठा, Kunbi',
    PPEducation: 'Graduate',
    PPMarriageStatus: 'Single',
    PPResidingCity: 'Wai, Pune',
  });
  await she.button('portal-matches:loadMore').click();
  await expect(she.cards).toHaveCount(20);
  await expectSound(page);

  await she.cards.first().getByRole('link').click();
  await expect(page.getByRole('heading', { name: /He meets \d of your 6/ })).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: '24 – 35 years' })).toHaveText(/Met$/);
});

test('a must that leaves no one is named, and "Not interested" holds until it is undone', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'approved');
  const partnerpreferences = {
    PPAge: '21+',
    PPResidingCountry: 'Peru',
    PPMusts: 'PPAge, PPResidingCountry',
  };
  await member.api.must('/user/updateUser', { userDetails: { partnerpreferences } });
  const she = visitorAt(page);

  await openAs(page, member, '/matches');
  await expect(she.text('portal-matches:musts.relaxOne_one', { list: 'Country' })).toBeVisible();
  await she.link('portal-matches:musts.change').click();
  await she.group('profile:musts.question').getByLabel('Country').uncheck();
  await she.button('portal-matches:form.save').click();
  await expect(she.text('portal-matches:musts.inForce', { list: 'Age' })).toBeVisible();

  const [first, second] = (await member.api.must('/user/matches')).userData;
  const linkTo = ({ id }) => page.locator(`[data-profile="${id}"]`);
  await she.cards
    .first()
    .getByRole('button', { name: /^Not interested/ })
    .click();
  await expect(linkTo(first)).toBeHidden();
  await expect(linkTo(second)).toBeFocused();
  await she.button('portal-card:notInterested.undo').click();
  await expect(she.cards.first().getByRole('link')).toHaveAttribute('data-profile', first.id);

  await member.api.must('/user/notInterested/add', { userId: second.id });
  await expect(linkTo(second)).toBeHidden();
  await linkTo(first).click();
  await she.button('portal-card:notInterested.label').click();
  await expect(she.text('portal-card:notInterested.state')).toBeVisible();
  await page.goBack();
  await expect(she.cards).toHaveCount(8);

  await she.link('portal-card:notInterested.list').click();
  await expect(she.cards).toHaveCount(2);
  await expectSound(page);
  await she.button('portal-card:notInterested.showAgain', she.cards.first()).click();
  await expect(she.cards).toHaveCount(1);
  await page.goto('/home');
  await expect(she.cards.first().getByRole('button', { name: /^Not interested/ })).toBeVisible();
});

test('a horoscope is suggested, checked, searched by and shown in eight parts', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'approved');
  const { dateOfBirth, timeOfBirth } = (await member.api.must('/user/info')).userDetails
    .personalDetails;
  const { nakshatra, pada } = await member.api.must('/user/horoscope', {
    dateOfBirth,
    timeOfBirth,
  });
  const she = visitorAt(page);

  await openAs(page, member, '/updateProfile');
  await she.field('fields:rashi').fill('Mesha');
  await she.field('fields:nakshatra').fill('Chitra');
  await expect(page.getByText('Chitra falls in Kanya or Tula, not in Mesha.')).toBeVisible();
  await she.field('fields:nakshatra').press('Escape');
  await she.button('profile:horoscope.fillIn').click();
  await expect(she.field('fields:pada')).toHaveValue(String(pada));
  await expect(she.field('fields:nakshatra')).toHaveValue(nakshatra);
  await expect(she.text('profile:horoscope.pleaseCheck')).toBeHidden();
  await she.button('portal-onboarding:edit.save').click();

  await she.button('portal-search:filters').click();
  await she.button('filters:more').click();
  await she.dialog.getByText(she.t('filters:group.horoscope'), { exact: true }).click();
  await she.select(she.field('fields:minPoints', she.dialog), '25 or more');
  const found = page.waitForResponse((answer) =>
    /"minPoints"/.test(answer.request().postData() ?? ''),
  );
  await she.button('portal-search:apply').click();
  const [{ id }] = (await (await found).json()).data.userData;
  await page.locator(`[data-profile="${id}"]`).click();

  const parts = page.getByRole('table', { name: she.t('portal-horoscope:parts') });
  await expect(parts.getByRole('row')).toHaveCount(8);
  const total = await she.text('portal-horoscope:outOf').locator('..').innerText();
  expect(parseFloat(total)).toBeGreaterThanOrEqual(25);
  await she.text('portal-horoscope:method.title').click();
  await expect(she.text('portal-horoscope:role.bride')).toBeVisible();
  await expectSound(page);
});
