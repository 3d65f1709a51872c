import { expect, type Page } from '@playwright/test';
import { DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { picture } from '#api/documents/testing/samples.ts';
import { errorsOn, expectSound } from './steps/checks.ts';
import { call, openConsole } from './steps/desk.ts';
import { openAs } from './steps/shortcuts.ts';
import { visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

test('an owner changes the name, logo and fee, and a member is told before paying', async ({
  page,
  context,
}) => {
  const account = { mobileNumber: '9000500078', email: 'fee@example.com' };
  await call(page.request, '/user/create', { ...account, password: DEMO_PASSWORD });
  const portal = await context.newPage();
  await portal.goto('/payment');
  await expect(portal.getByRole('button', { name: /₹701/ })).toBeVisible();

  await openConsole(page, 'owner', '/admin/site');
  await field(page, 'Site name').fill('Reshim Gathi');
  await field(page, 'Support phone').fill('2000 0000');
  await button(page, 'Save changes').click();
  await expect(page.getByText(/with its STD code/)).toBeVisible();
  await field(page, 'Support phone').fill('020 2000 0000');

  // Another owner saves first: nothing typed is lost, and their change shows.
  await call(page.request, '/admin/site/save', { version: 0, jurisdiction: 'Nashik' });
  await button(page, 'Save changes').click();
  await expect(page.getByText(/Another owner changed/)).toBeVisible();
  await expect(field(page, 'Courts for disputes')).toHaveValue('Nashik');
  await expect(field(page, 'Site name')).toHaveValue('Reshim Gathi');
  await expectSound(page);

  await page.getByRole('button', { name: /Use the default.*Courts/ }).click();
  await field(page, 'Yearly fee').fill('1,100/-');
  await button(page, 'Save changes').click();
  await expect(page.getByRole('dialog')).toContainText('from ₹701 to ₹1,100');
  await button(page, 'Change the fee').click();
  await expect(page).toHaveTitle(/Reshim Gathi/);
  await expect(field(page, 'Yearly fee')).toHaveValue('1100');
  await expect(field(page, 'Courts for disputes')).toHaveValue('Pune, Maharashtra');
  await expect(page.getByText('Set here')).toHaveCount(3);

  const buffer = await picture(200, 200).png().toBuffer();
  await page.locator('[type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  const logoOn = (shown: Page) => shown.locator('header img[src^="/api/site/logo"]');
  await expect(logoOn(page)).toHaveJSProperty('naturalWidth', 128);

  await portal.getByRole('button', { name: /₹701/ }).click();
  await expect(portal.getByText(/fee has changed to ₹1,100/)).toBeVisible();
  await expect(portal.getByRole('button', { name: /₹1,100/ })).toBeVisible();
  await portal.goto('/contact');
  await expect(portal).toHaveTitle(/Reshim Gathi/);
  await expect(logoOn(portal)).toHaveJSProperty('naturalWidth', 128);
  for (const shown of [page, portal]) {
    await expect(shown.locator('link[rel=icon]')).toHaveAttribute('href', /icon\?name=tab&v=/);
  }
  const keptOffline = () =>
    portal.evaluate(async () => (await caches.match('/offline', { ignoreVary: true }))?.text());
  await expect.poll(keptOffline).toContain('/api/site/icon?name=apple');

  await page.goto('/admin/audit');
  await expect(page.getByText(/Yearly fee · ₹701 → ₹1,100/)).toBeVisible();
});

test('an owner adds a field and a sub-caste, and a member gives both', async ({
  page,
  context,
}) => {
  const names = (legend: string, language = 'English') =>
    page.getByRole('group', { name: legend, exact: true }).getByLabel(language);
  await openConsole(page, 'owner', '/admin/fields');
  await button(page, 'Add a field with choices').click();
  await names('Name').fill('Farmland');
  await names('Name', 'Marathi').fill('शेती');
  await names('Choice 1', 'Marathi').fill('बागायती');
  await names('Choice 2', 'Marathi').fill('बागायती');
  await page.getByRole('radio', { name: /^Shown/ }).check();
  await button(page, 'Save').click();
  await expect(page.getByText('This name is already in the list')).toBeVisible();
  await names('Choice 2', 'Marathi').fill('जिरायती');
  await button(page, 'Add a choice').click();
  await expectSound(page);
  await button(page, 'Remove: Choice 3').click();
  await button(page, 'Save').click();

  await button(page, 'Add a sub-caste').click();
  await names('Name').fill('Raomaratha');
  await names('Name', 'Marathi').fill('रावमराठा');
  await field(page, 'The caste that it belongs to').fill('Maratha');
  await page.getByLabel('Other spellings').fill('Rao Maratha, Rav');
  await button(page, 'Save').click();

  // Another owner saves first.
  await button(page, 'Edit: Farmland').click();
  await names('Name').fill('Land');
  const theirs = { key: 'own2', version: 1, kind: 'choice', names: { en: 'Farm', mr: 'शेती' } };
  await call(page.request, '/admin/ownFields/save', theirs);
  await button(page, 'Save').click();
  await expect(page.getByText(/Another owner changed/)).toBeVisible();
  await expect(names('Name')).toHaveValue('Land');
  await button(page, 'Start from what is saved').click();
  await expect(names('Name')).toHaveValue('Farm');
  await button(page, 'Cancel').click();
  await expectSound(page);

  const portal = await context.newPage();
  const he = visitorAt(portal, 'mr');
  await openAs(portal, { mobileNumber: '9000000011', password: DEMO_PASSWORD }, '/home');
  await context.addCookies([{ name: 'sobat_lang', value: 'mr', url: portal.url() }]);
  await portal.goto('/updateProfile');
  await portal.getByLabel('शेती').selectOption('जिरायती');
  await he.field('fields:subCaste').fill('');
  await he.field('fields:subCaste').press('ArrowDown');
  await expect(portal.getByRole('listbox').getByRole('option').first()).toHaveText('रावमराठा');
  await portal.getByRole('option', { name: 'रावमराठा' }).click();
  await portal.reload();
  await expect(portal.getByLabel('शेती')).toHaveValue('choice2');
  await he.button('portal-onboarding:edit.save').click();
  await expect(he.text('portal-onboarding:edit.saved')).toBeVisible();
  await portal.goto('/preview');
  await expect(portal.getByText('जिरायती')).toBeVisible();

  await portal.goto('/biodata');
  await he.heading('portal-biodata:lines.title').click();
  await portal.getByRole('checkbox', { name: 'शेती' }).check();
  await expect(portal.getByText('जिरायती').first()).toBeVisible();

  // The server draws this page, with the name of the demo's own choice in its filter.
  const errors = errorsOn(portal);
  await portal.goto('/home?ownFields.own1=choice2');
  await expect(portal.getByText(/भाड्याचे/)).toBeVisible();
  await he.cards.first().getByRole('link').first().click();
  await expect(portal.getByRole('definition').getByText('भाड्याचे')).toBeVisible();
  expect(errors).toEqual([]);
});

test("an owner's own words are in the pages as they arrive, and stay text", async ({
  page,
  context,
}) => {
  const dialog = page.getByRole('dialog');
  const inLanguage = (name: string) => dialog.getByRole('textbox', { name });
  const headline = 'Since 1985 <b>& %%fee%%';
  await openConsole(page, 'owner', '/admin/home');
  await expect(page.getByRole('link', { name: 'Write your own refund policy' })).toBeVisible();
  await page.getByRole('link', { name: 'Write your own refund policy' }).click();
  await button(page, 'Edit: Refund policy').click();
  await button(page, 'Start from the built-in policy').click();
  await expect(inLanguage('English')).toHaveValue(/^Payments are final\n/);
  await inLanguage('English').fill('Half is refunded <i>within</i> a week.\n\nAsk at the office.');
  await dialog.getByRole('radio', { name: 'Hindi' }).check();
  await expect(dialog.getByText(/Hindi is blank, so its readers see your English/)).toBeVisible();

  // Another owner saves first: their Marathi joins what was typed here.
  await call(page.request, '/admin/site/words/save', {
    refund: { version: 0, translations: { mr: 'निम्मे शुल्क परत मिळते.' } },
    headline: { version: 0, translations: { en: headline } },
  });
  await button(page, 'Publish').click();
  await expect(dialog.getByText(/Another owner changed/)).toBeVisible();
  await expect(inLanguage('Marathi')).toHaveValue('निम्मे शुल्क परत मिळते.');
  await expectSound(page);
  await button(page, 'Publish').click();

  await button(page, 'Add a story').click();
  await inLanguage('English').first().fill('Ira and Ved');
  await inLanguage('Marathi').last().fill('मेळाव्यात भेटलो.');
  await dialog.getByRole('checkbox', { name: /Both of them have agreed/ }).check();
  await button(page, 'Publish').click();
  await expect(dialog.getByText('This field is required')).toBeVisible();
  await dialog.getByRole('radio', { name: 'In person' }).check();
  await button(page, 'Publish').click();
  await expect(button(page, 'Take down: Ira and Ved')).toBeVisible();

  const sent = await (await page.request.get('/refund_policy')).text();
  expect(sent).toContain('<p>Half is refunded &lt;i&gt;within&lt;/i&gt; a week.</p>');
  expect(sent).not.toContain('Payments are final');

  const portal = await context.newPage();
  const errors = errorsOn(portal);
  await context.addCookies([
    { name: 'sobat_lang', value: 'mr', url: page.url().split('/admin')[0] },
  ]);
  await portal.goto('/');
  await expect(portal.getByRole('combobox')).toBeEnabled();
  await expect(portal.locator('h1[lang=en]')).toHaveText(headline);
  await portal.locator('a[href="/about#stories"]').click();
  await expect(portal.getByText('Ira and Ved')).toBeInViewport();
  await expect(portal.getByRole('combobox')).toBeEnabled();
  await expectSound(portal);
  await portal.locator('footer a[href="/refund_policy"]').click();
  await expect(portal.getByText('निम्मे शुल्क परत मिळते.')).toBeVisible();
  await expect(portal.getByText(/सोमवारी बंद/)).toBeVisible();
  await portal.getByRole('combobox').selectOption('en');
  await expect(portal.getByText('Ask at the office.')).toBeVisible();
  expect(errors).toEqual([]);

  await button(page, 'Take down: Ira and Ved').click();
  await button(page, 'Take down').click();
  await expect(button(page, 'Erase: Ira and Ved')).toBeVisible();
  expect(await (await page.request.get('/about')).text()).not.toContain('Ira and Ved');

  await page.goto('/admin/home');
  await expect(page.getByRole('link', { name: 'Write your own refund policy' })).toBeHidden();
  await button(page, 'Hide this list').click();
  await expect(page.getByRole('heading', { name: 'Left to set up' })).toBeHidden();
});
