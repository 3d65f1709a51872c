import { expect } from '@playwright/test';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { expectSound } from './steps/checks.ts';
import { openConsole } from './steps/desk.ts';
import { memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

test.use(PHONE);

test('a daughter refuses the profile that her mother made, who then takes her data', async ({
  demo,
  page,
  browser,
}) => {
  const account = await memberWhoIs(demo, 'paid');
  await account.api.must('/user/updateUser', {
    userDetails: sampleDetails({ managedBy: 'parent' }),
  });
  const mother = visitorAt(page);
  await openAs(page, account, '/account');
  await mother.link('portal-notices:attention.open').click();
  await mother.button('portal-consent:family.makeLink').click();
  const link = await mother.field('portal-consent:family.link').inputValue();
  await expectSound(page);

  const daughter = visitorAt(await browser.newPage({ ...PHONE, locale: 'mr-IN' }), 'mr');
  await daughter.page.goto(link);
  await daughter.button('portal-consent:refuse').click();
  await expect(daughter.text('portal-consent:candidate.refused')).toBeVisible();
  await expect(daughter.field('portal-consent:candidate.link')).not.toHaveValue(link);
  await expectSound(daughter.page);
  await daughter.page.close();

  await page.goto('/account');
  await expect(mother.text('portal-notices:attention.withheld')).toBeVisible();
  await mother.button('portal-account:data.start').click();
  const downloading = page.waitForEvent('download');
  await mother.field('portal-account:password.current').fill(account.password);
  await page.keyboard.press('Enter');
  expect((await downloading).suggestedFilename()).toMatch(/^SB\d+-[\d-]+\.zip$/);
});

test('a stranger complains and is answered, and an owner reminds everyone of the rules', async ({
  demo,
  page,
}) => {
  const email = 'stranger@example.org';
  const she = visitorAt(page);
  await page.goto('/complaint');
  await she.radio('review:category.withoutConsent').check();
  await she.field('portal-complaint:description').fill('That <b>photo</b> is mine');
  await she.field('portal-complaint:name').fill('Meera Kale');
  await she.field('portal-complaint:email').fill(email);
  const closesUnasked = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
  expect(await page.evaluate(closesUnasked)).toBe(false);
  await expectSound(page);
  await she.button('portal-complaint:submit').click();
  const reference = await page.getByText(/^\w{4}-\w{4}$/).innerText();

  await openConsole(page, 'owner', `/admin/complaints?reference=${reference}`);
  await expect(page.getByText('That <b>photo</b> is mine')).toBeVisible();
  await expectSound(page);
  await she.button('console-complaints:answer').click();
  await she.field('console-complaints:yourAnswer').fill('It is down now.');
  await she.button('console-complaints:send').click();
  await expect.poll(async () => (await demo.mailTo(email))[0]?.text).toContain('It is down now.');

  const member = await memberWhoIs(demo, 'signedUp');
  await page.goto('/admin/notices');
  await she.radio('console-notices:kind.rules').check();
  await she.button('console-notices:preview').click();
  await expect(she.button('console-notices:send')).toBeVisible();
  await expectSound(page);
  await she.button('console-notices:send').click();
  await expect(she.heading('console-notices:sent')).toBeVisible();
  await expect(she.dialog).toBeHidden();

  await openAs(page, member, '/account');
  await she.link('portal-notices:attention.open').click();
  await expect(page.getByRole('heading', { name: /reminder of the rules/ })).toBeVisible();
  await she.button('portal-notices:read').click();
  await expect(she.button('portal-notices:read')).toBeHidden();
});
