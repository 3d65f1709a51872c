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
