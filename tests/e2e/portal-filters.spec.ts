import { expect } from '@playwright/test';
import { DEMO_LOGINS } from '#api/demo/seed/logins.ts';
import { errorsOn, expectSound } from './steps/checks.ts';
import { keyboard } from './steps/hands.ts';
import { DEMO_MAN, inventPerson } from './steps/people.ts';
import { memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { expectAwake } from './steps/waking.ts';
import { test } from './support/test.ts';

test.use(PHONE);

const countIn = ({ dialog }) => dialog.getByRole('status').last();
const found = ({ t }, count) => t('filters:count.found', { count, total: count });
const groupOf = ({ dialog, t }, group) =>
  dialog.locator('summary').filter({ hasText: t(`filters:group.${group}`) });
const parameters = (page) => [...new URL(page.url()).searchParams];

async function changeFamily({ api }, change) {
  const { familyDetails } = (await api.must('/user/info')).userDetails;
  await api.must('/user/updateUser', {
    userDetails: { familyDetails: { ...familyDetails, ...change } },
  });
}

test('a parent chooses several values in Marathi, sees the count, and saves the search', async ({
  demo,
  page,
}) => {
  const api = await demo.member(DEMO_LOGINS.man);
  const he = visitorAt(page, 'mr');
  const errors = errorsOn(page);
  await openAs(page, DEMO_MAN, '/home');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('mr');

  await he.button('portal-search:filters').click();
  await expect(countIn(he)).toHaveText(found(he, (await api.must('/user/searchCount')).count));
  await he.pick(he.field('fields:caste'), 'marat');
  await he.pick(he.field('fields:caste'), 'ब्राह्');
  await he.field('fields:city_short').fill('Kothrud, Pune');
  await he.field('fields:city_short').press('Enter');
  await he.field('fields:city_short').fill('Pune');
  // Its suggestions must leave the buttons free.
  await expect(page.getByRole('option', { name: 'पुणे', exact: true })).toBeVisible();
  await he.button('portal-search:apply').click({ trial: true });
  await he.field('fields:city_short').press('Tab');
  await he.button('filters:more').click();
  await groupOf(he, 'life').click();
  await he.checkbox('choices:diet.vegetarian').check();
  await he.checkbox('choices:diet.nonVegetarian').check();
  await expectSound(page);
  await groupOf(he, 'life').click();
  await expect(groupOf(he, 'life')).toContainText(he.t('choices:diet.nonVegetarian'));

  const filters = {
    caste: ['Maratha', 'Brahmin'],
    city: ['Kothrud, Pune', 'Pune'],
    diet: ['vegetarian', 'nonVegetarian'],
  };
  const { count } = await api.must('/user/searchCount', filters);
  expect(count).toBeGreaterThan(0);
  await expect(countIn(he)).toHaveText(found(he, count));
  await he.button('portal-search:apply').click();
  await expect(he.cards).toHaveCount(Math.min(count, 10));
  const address = parameters(page);
  expect(address.toSorted(([a], [b]) => a.localeCompare(b))).toEqual(
    Object.entries(filters).flatMap(([name, values]) => values.map((value) => [name, value])),
  );
  await expect(page.getByRole('button', { name: 'मराठा किंवा ब्राह्मण' })).toBeVisible();

  await he.button('portal-card:savedSearches').click();
  await he.field('portal-saved-searches:name').fill('पुण्यातली');
  await he.button('portal-saved-searches:save').click();
  await expect(he.dialog).toBeHidden();
  await he.link('portal-app:nav.home').click();
  await he.button('portal-card:savedSearches').click();
  await he.dialog.getByRole('link', { name: 'पुण्यातली' }).click();
  await expect.poll(() => parameters(page)).toEqual(address);

  await page.reload();
  await expectAwake(page);
  await he.button('portal-search:filters').click();
  await expect(he.checkbox('choices:diet.vegetarian')).toBeChecked();
  expect(errors).toEqual([]);
});

test('a count that is late or fails shows no wrong number, and holds nothing up', async ({
  demo,
  page,
}) => {
  const api = await demo.member(DEMO_LOGINS.man);
  const he = visitorAt(page, 'en', keyboard);
  const age = (name) => he.dialog.getByRole('radio', { name });
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.route('**/searchCount', (route) => {
    const asked = route.request().postDataJSON().age;
    if (asked === '18-23') return;
    return asked === '27-31' ? route.abort() : route.continue();
  });
  const hanging = () => page.waitForRequest((request) => /18-23/.test(request.postData() ?? ''));
  await openAs(page, DEMO_MAN, '/home');
  await he.press(he.button('portal-search:filters'));
  await expect(countIn(he)).toContainText(/\d/);

  const [late] = await Promise.all([hanging(), age('18 – 23').check()]);
  await expect(countIn(he)).toHaveText(he.t('filters:count.waiting'));
  await age('23 – 27').check();
  const { count } = await api.must('/user/searchCount', { age: '23-27' });
  await expect(countIn(he)).toHaveText(found(he, count));
  expect(late.failure()).not.toBeNull();
  await age('27 – 31').check();
  await expect(countIn(he)).toHaveText(he.t('filters:count.failed'));

  await Promise.all([hanging(), age('18 – 23').check()]);
  await he.press(he.button('filters:more'));
  await he.press(groupOf(he, 'place'));
  await he.type(he.field('fields:country'), 'Narnia');
  await he.press(groupOf(he, 'place'));
  await he.press(he.button('portal-search:apply'));
  await expect(he.text('validation:notAChoice')).toBeVisible();
  await expect(he.field('fields:country')).toBeFocused();
  await he.type(he.field('fields:country'), 'भारत');
  await he.press(he.button('portal-search:apply'));
  await expect(page).toHaveURL('/home?age=18-23&country=India');
  await expect(he.button('portal-search:filters')).toBeFocused();
});

test('"Not my gotra" leads to the field when there is none, and is then one tap', async ({
  demo,
  page,
}) => {
  const her = await memberWhoIs(demo, 'approved');
  const him = await memberWhoIs(demo, 'approved', inventPerson('Male'));
  await changeFamily(her, { gotra: 'कश्यप' });
  await changeFamily(him, { gotra: null, relatedSurnames: `Pawar, ${her.lastName}` });
  const he = visitorAt(page);
  await openAs(page, him, `/home?fullName=${her.lastName}`);

  await he.button('portal-search:filters').click();
  await he.dialog.getByRole('radio', { name: '23 – 27' }).check();
  await expect(he.checkbox('fields:notMyGotra')).toBeDisabled();
  await he.link('filters:mine.gotra.add').click();
  await expect(he.field('fields:gotra')).toBeFocused();
  await expect(he.field('fields:gotra')).toBeInViewport();
  await he.field('fields:gotra').fill('Kashyap');
  await he.field('fields:gotra').press('Tab');
  await he.button('portal-onboarding:edit.save').click();
  await expect(page).toHaveURL(`/home?fullName=${her.lastName}&age=23-27`);
  await expect(he.cards).toContainText([her.fullName]);

  await he.button('portal-search:filters').click();
  await he.checkbox('fields:notMyRelatives').check();
  await expect(countIn(he)).toHaveText(he.t('filters:count.none'));
  await he.checkbox('fields:notMyRelatives').uncheck();
  await expect(countIn(he)).toHaveText(found(he, 1));
  await he.checkbox('fields:notMyGotra').check();
  await he.button('portal-search:apply').click();
  const hints = he.text('portal-search:empty.dropOne').locator('..');
  await hints.getByRole('button', { name: he.t('fields:notMyGotra') }).click();
  await expect(he.cards).toContainText([her.fullName]);
});

test('a member who awaits approval is told which filters come later', async ({ demo, page }) => {
  const she = visitorAt(page);
  await openAs(page, await memberWhoIs(demo, 'submitted'), '/home?age=21-50&diet=vegetarian');
  await expect(she.text('validation:filterAfterApproval')).toBeVisible();
  await page.getByRole('button', { name: she.t('filters:searchWithout_one') }).click();
  await expect(page).toHaveURL('/home?age=21-50');
  await expect(she.cards.first()).toBeVisible();

  await she.button('portal-search:filters').click();
  await expect(she.dialog.getByText(/^Once your profile is approved/)).toContainText(
    'Not my gotra',
  );
  await expect(she.field('fields:state')).toHaveCount(0);
  await expect(countIn(she)).toContainText(/\d/);
});

test("the Matches page takes the filters, an owner's field among them", async ({ demo, page }) => {
  const owner = await demo.staff(DEMO_LOGINS.owner);
  const { fields } = await owner.must('/admin/ownFields/save', {
    names: { en: 'Coming to the meet' },
    kind: 'choice',
    shown: true,
    choices: [{ names: { en: 'In Wai' } }, { names: { en: 'In Karad' } }],
  });
  const her = await memberWhoIs(demo, 'approved');
  await her.api.must('/user/updateUser', {
    userDetails: { ownFields: { [fields.at(-1).key]: 'In Wai' } },
  });
  const he = visitorAt(page);
  await openAs(page, await memberWhoIs(demo, 'approved', inventPerson('Male')), '/matches');

  await he.button('portal-search:filters').click();
  await he.button('filters:more').click();
  await groupOf(he, 'own').click();
  await he.dialog.getByRole('checkbox', { name: 'In Wai' }).check();
  await expect(countIn(he)).toHaveText(found(he, 1));
  await he.button('portal-search:apply').click();
  await expect(he.cards).toHaveText([new RegExp(her.fullName)]);
  await page.getByRole('button', { name: 'Coming to the meet: In Wai' }).click();
  await expect(he.cards).toHaveCount(10);
});
