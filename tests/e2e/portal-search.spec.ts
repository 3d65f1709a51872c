import { expect } from '@playwright/test';
import { logIn, sizeOf } from './steps/joining.ts';
import { DEMO_MAN, inventPerson } from './steps/people.ts';
import { memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

test.use(PHONE);

test('Back returns to the same place in a long list', async ({ page }) => {
  const he = visitorAt(page);
  await openAs(page, DEMO_MAN, '/home?age=18-60');
  for (const shown of [20, 30]) {
    await he.button('portal-search:loadMore').click();
    await expect(he.cards).toHaveCount(shown);
  }
  const links = he.cards.getByRole('link');
  const addresses = () => links.evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  const listed = await addresses();
  expect(new Set(listed).size).toBe(30);

  const opened = links.nth(24);
  await opened.evaluate((link) => link.scrollIntoView({ block: 'center' }));
  const place = await opened.boundingBox();
  await opened.click();
  await expect(he.button('portal-profile:call')).toBeVisible();
  await page.goBack();
  await expect.poll(() => opened.boundingBox()).toEqual(place);
  expect(await addresses()).toEqual(listed);
});

test('every filter applies, and an empty result says which one to drop', async ({ demo, page }) => {
  const her = await memberWhoIs(demo, 'approved');
  const he = visitorAt(page);
  const filter = (name: string) => he.field(`fields:${name}`, he.dialog);
  const end = (name: string, which: string) =>
    he.field(`filters:range.${which}`, he.group(`fields:${name}`));
  await openAs(page, DEMO_MAN, `/home?fullName=${her.lastName}`);

  await he.button('portal-search:filters').click();
  await end('age', 'from').fill('२२');
  await end('income', 'from').fill('7');
  await end('height', 'from').selectOption('5′5″');
  await he.checkbox('choices:marriageStatus.Single').check();
  await he.pick(filter('religion'), 'hin');
  await filter('caste').fill('मराठा');
  await filter('education').fill('be');
  await filter('state').fill('mahar');
  await filter('city').fill('पुणे');
  await filter('city').press('Tab');
  await he.button('filters:more').click();
  await he.text('filters:group.community').click();
  await filter('motherTongue').fill('Tulu');
  await he.button('portal-search:apply').click();
  await expect(he.text('validation:incomeNeedsUnit')).toBeVisible();
  await end('income', 'from').fill('7 lakh');
  const search = page.waitForRequest(
    (request) => request.url().endsWith('/user/getProfile') && 'age' in request.postDataJSON(),
  );
  await he.button('portal-search:apply').click();
  expect((await search).postDataJSON()).toEqual({
    fullName: her.lastName,
    age: '22-',
    income: '700000-',
    height: '164-',
    marriageStatus: ['Single'],
    religion: ['Hindu'],
    caste: ['मराठा'],
    motherTongue: ['Tulu'],
    education: ['B.E.'],
    state: ['Maharashtra'],
    city: ['पुणे'],
    sort: 'newest',
  });

  const hints = he.text('portal-search:empty.dropOne').locator('..').getByRole('button');
  await expect(hints).toHaveText(['Mother tongue: Tulu']);
  await hints.click();
  await expect(he.cards).toContainText([her.fullName]);

  await page.reload();
  await expect(he.cards).toContainText([her.fullName]);
  await expect(page.getByRole('button', { name: /\. Remove$/ })).toHaveCount(9);
  await page.getByRole('button', { name: 'Age: 22 or more' }).click();
  await expect(page).not.toHaveURL(/age=/);

  await page.goto('/home?age=young');
  await expect(he.text('validation:rangeInvalid')).toBeVisible();
  await he.button('filters:searchWithout_one').click();
  await he.field('portal-search:box.label').fill((await her.api.must('/user/info')).profileNumber);
  await expect(he.cards).toHaveText([new RegExp(her.fullName)]);
});

test('favourite, photo request, report and block', async ({ demo, page, browser }) => {
  const her = await memberWhoIs(demo, 'approved');
  const him = await memberWhoIs(demo, 'approved', inventPerson('Male'));
  await her.api.must('/user/settings', { photoVisibility: 'onRequest' });
  const he = visitorAt(page);
  const she = visitorAt(await browser.newPage());

  await openAs(page, him, `/home?fullName=${her.lastName}`);
  await he.cards.locator('[aria-pressed=false]').click();
  await expect(he.text('portal-card:favourite.added')).toBeVisible();
  await page.goto('/favorite');
  await he.cards.getByRole('link', { name: her.fullName }).click();
  await expect(he.button('portal-card:favourite.label')).toHaveAttribute('aria-pressed', 'true');

  await he.button('portal-profile:askForPhotos').click();
  await expect(he.text('portal-card:photo.requested')).toBeVisible();
  await openAs(she.page, her, '/account');
  await she.button('portal-account:requests.grant').click();
  await expect(she.text('portal-account:requests.answer.granted')).toBeVisible();
  await page.reload();
  await sizeOf(page.getByRole('img', { name: her.fullName }));

  await he.button('portal-profile:report.title').click();
  await he.select(he.field('portal-profile:report.category'), he.t('review:category.asksForMoney'));
  await he.field('portal-profile:report.description').fill('Asked for a loan on the first call.');
  await he.button('portal-profile:report.submit').click();
  await expect(he.text('portal-profile:report.done')).toBeVisible();
  await expect(he.dialog).toBeHidden();

  await page.goto(`/home?fullName=${her.lastName}`);
  await he.cards.getByRole('link', { name: her.fullName }).click();
  await he.button('portal-profile:block.action').click();
  await he.button('portal-profile:block.action', he.dialog).click();
  await expect(he.heading('portal-search:empty.title')).toBeVisible();
  await she.page.getByRole('link', { name: him.fullName }).click();
  await expect(she.heading('portal-profile:gone.title')).toBeVisible();

  await page.goto('/account');
  await he.button('portal-account:blocked.unblock').click();
  await expect(he.text('portal-account:blocked.empty')).toBeVisible();
  await she.page.close();
});

test('Back leads to the search from a profile that was opened by a shared link', async ({
  demo,
  page,
}) => {
  const her = await memberWhoIs(demo, 'approved');
  const he = visitorAt(page);
  await page.goto(`/details?id=${her.id}`);
  await logIn(he, DEMO_MAN);
  await expect(page.getByRole('heading', { name: her.fullName })).toBeVisible();
  await he.button('portal-profile:back').click();
  await expect(page).toHaveURL(/\/home$/);
});

test('a card that is tapped straight after typing opens', async ({ page }) => {
  const he = visitorAt(page);
  await page.clock.install();
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await page.route('**/assets/profile-page-*', (route) => arrival.then(() => route.continue()));
  await openAs(page, DEMO_MAN, '/home');
  await he.field('portal-search:box.label').click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await he.field('portal-search:box.label').fill('a');
  await he.cards.getByRole('link').first().click();
  await page.clock.runFor(1000);
  await page.clock.resume();
  arrive();
  await expect(he.button('portal-profile:call')).toBeVisible();
  await expect(page).toHaveURL(/\/details/);
});

test('a pick list keeps what was typed, unless an option is chosen', async ({ page }) => {
  const he = visitorAt(page);
  await openAs(page, DEMO_MAN, '/home');
  await he.button('portal-search:filters').click();
  const religion = he.field('fields:religion', he.dialog);
  const list = page.getByRole('listbox');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await religion.fill('in');
  await list.getByRole('option', { name: 'Jain' }).hover();
  await press('Home', 'h', 'ArrowDown');
  await expect(list.getByRole('option', { selected: true })).toHaveText('Hindu');
  await press('Tab');
  await expect(religion).toHaveValue('hin');

  const chosen = he.dialog.getByRole('button', { name: 'Jain. Remove' });
  for (let times = 0; times < 2; times++) {
    await religion.fill('jai');
    await press('ArrowUp', 'Enter');
    await expect(religion).toHaveValue('');
    await chosen.click();
  }
  await religion.fill('Jain');
  await press('Escape');

  await religion.click();
  await expect(list).toBeVisible();
  await press('Escape');
  await expect(list).toBeHidden();
  await expect(religion).toHaveValue('Jain');
  await press('Escape');
  await expect(he.dialog).toBeHidden();
});
