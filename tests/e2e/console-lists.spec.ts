import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { expectAccessible } from './steps/checks.ts';
import { call, openConsole, signIn } from './steps/desk.ts';
import { test } from './support/test.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const names = (page: Page) => page.getByRole('rowheader').getByRole('link');
const nameOf = (member) => member.userDetails.personalDetails.fullName;

async function expectListed(page: Page, query: object) {
  const { userData } = await call(page.request, '/admin/users', query);
  expect(userData).not.toHaveLength(0);
  await expect(names(page)).toHaveText(userData.map(nameOf));
}

async function downloadBy(page: Page, press: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

test('support exports the pending list in two clicks, and the file matches the list', async ({
  page,
}) => {
  await openConsole(page, 'support', '/admin/pendingUsers?pageSize=200');
  await expectListed(page, { status: 'PENDING', pageSize: 200 });
  const onScreen = await page.locator('tbody tr').evaluateAll((rows: HTMLTableRowElement[]) =>
    rows.map((row) => {
      const [, days, mobile, city] = Array.from(row.cells, (cell) => cell.textContent);
      return [row.querySelector('a')!.textContent, mobile.replace(' ', ''), city, Number(days)];
    }),
  );

  await button(page, 'Export').click();
  await expectAccessible(page);
  const workbook = await downloadBy(page, () => button(page, 'Download').click());

  expect(workbook.name).toMatch(/^members-pending-[\d-]+\.xlsx$/);
  const [headings, ...rows] = await readSheet(workbook.bytes);
  expect(headings.slice(0, 5)).toEqual(['Name', 'Days waiting', 'Mobile', 'City', 'Date of birth']);
  expect(rows.map((row) => [row[0], row[2], row[3], row[1]])).toEqual(onScreen);

  await test.step('with a filter, an order and columns of their own', async () => {
    await page.goto('/admin/pendingUsers?gender=Female&sort=income&order=desc&pageSize=200');
    await button(page, 'Export').click();
    await page.getByRole('radio', { name: 'CSV' }).check();
    await page.getByRole('checkbox', { name: 'District' }).check();
    const file = await downloadBy(page, () => button(page, 'Download').click());
    const members = parse<{ Name: string; Gender: string }>(file.bytes, {
      bom: true,
      columns: true,
    });
    await expect(names(page)).toHaveText(members.map(({ Name }) => Name));
    expect(new Set(members.map(({ Gender }) => Gender))).toEqual(new Set(['Female']));
    await page.reload();
    await button(page, 'Export').click();
    await expect(page.getByRole('checkbox', { name: 'District' })).toBeChecked();
  });

  await test.step('and is offered nothing beyond the role', async () => {
    await page.goto('/admin/members');
    await button(page, 'Export').click();
    await expect(page.getByRole('dialog')).toContainText('Only an owner may export approved');
    await page.goto('/admin/userList');
    await page
      .getByRole('button', { name: /^Actions for/ })
      .first()
      .click();
    await expect(page.getByRole('menuitem')).toHaveText(['View profile']);
    await expect(button(page, 'Export')).toHaveCount(0);
  });
});

test('a download that breaks or is cancelled saves nothing', async ({ page }) => {
  const saved: string[] = [];
  page.on('download', (download) => saved.push(download.suggestedFilename()));
  await openConsole(page, 'owner', '/admin/members');
  await button(page, 'Export').click();

  // As behind a proxy that cuts the answer short and ends it cleanly.
  await page.route('**/users/export', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.body()).subarray(0, -10) });
  });
  await button(page, 'Download').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('nothing was saved');
  await page.unrouteAll({ behavior: 'ignoreErrors' });

  await page.route('**/users/export', () => {});
  const asked = page.waitForRequest('**/users/export');
  await button(page, 'Download').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  const request = await asked;
  await Promise.all([
    page.waitForEvent('requestfailed', (failed) => failed === request),
    button(page, 'Cancel').click(),
  ]);
  expect(saved).toEqual([]);
});

test('filters, order, columns and page survive a reload, and Back undoes them', async ({
  page,
}) => {
  await openConsole(page, 'reviewer', '/admin/userList');
  await button(page, 'Filters').click();
  await page.getByRole('combobox', { name: 'Gender' }).selectOption('Female');
  const joinedFrom = page.getByRole('textbox', { name: 'Joined from' });
  await joinedFrom.fill('06/25/2020');
  await joinedFrom.press('Enter');
  await expect(joinedFrom).toHaveAttribute('aria-invalid');
  await expectAccessible(page);
  await joinedFrom.fill('५/६/२०२०');
  await button(page, 'Columns').click();
  await page.getByRole('checkbox', { name: 'Email' }).check();
  await page.getByRole('checkbox', { name: 'Height' }).uncheck();
  await button(page, 'Income').click();
  await expect(page.getByRole('columnheader', { name: 'Income' })).toHaveAttribute(
    'aria-sort',
    'ascending',
  );
  await button(page, 'Income').click();
  await button(page, 'See page 2').click();
  await expect(page).toHaveURL(/page=1/);

  await page.reload();

  const query = { status: 'ACTIVE', gender: 'Female', sort: 'income', order: 'desc' };
  await expectListed(page, { ...query, page: 1 });
  await expect(page.getByRole('group', { name: 'Filters in use' }).getByRole('button')).toHaveText([
    'Gender: Female',
    'Joined from: 05 Jun 2020',
    'Clear filters',
  ]);
  await expect(page.getByRole('columnheader', { name: 'Email' })).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Height' })).toHaveCount(0);

  await page.goBack();
  await expectListed(page, query);

  await test.step('an address past the end, or with a typo, still shows a list', async () => {
    await page.goto('/admin/userList?gender=robot');
    await expect(page.getByText('could not be understood')).toBeVisible();
    await page.goto('/admin/userList?page=900');
    await expect(page.getByRole('navigation', { name: 'Pages', exact: true })).toContainText(
      /–(\d+) of \1/,
    );
    await expect(names(page).first()).toBeVisible();
  });
});

test("the members' filters narrow a list by keyboard, and the export follows", async ({ page }) => {
  const box = (name: string) => page.getByRole('combobox', { name, exact: true });
  const chips = page.getByRole('group', { name: 'Filters in use' }).getByRole('button');
  const enter = async (text: string) => {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  };
  await openConsole(page, 'owner', '/admin/userList?pageSize=200&city=Kothrud%2C+Pune&city=Pune');
  await expect(names(page).first()).toBeVisible();

  await page.keyboard.press('f');
  await enter('diet');
  await expect(box('Diet')).toBeFocused();
  await enter('Vegetarian');
  await expect(chips).toContainText(['Diet: Vegetarian']);
  await enter('non');
  await page.getByRole('group', { name: 'Age' }).getByLabel('From').fill('२५');
  await page.keyboard.press('Tab');
  await box('Caste').fill('मराठा');
  await page.keyboard.press('Tab');

  const query = {
    status: 'ACTIVE',
    age: '25-',
    caste: 'Maratha',
    city: ['Kothrud, Pune', 'Pune'],
    diet: ['vegetarian', 'nonVegetarian'],
    pageSize: 200,
  };
  await expectListed(page, query);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.reload();
  await expectListed(page, query);
  await expect(chips).toContainText(['Age: 25 or more', 'Caste: मराठा']);
  const { total } = await call(page.request, '/admin/users', query);
  await expect(page.getByText(new RegExp(`^${total} members?$`))).toBeVisible();
  await page.keyboard.press('f');
  await expect(box('Diet')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Export').click();
  await page.getByRole('radio', { name: 'CSV' }).check();
  const file = await downloadBy(page, () => button(page, 'Download').click());
  const exported = parse<{ Name: string }>(file.bytes, { bom: true, columns: true });
  await expect(names(page)).toHaveText(exported.map(({ Name }) => Name));

  await page.goto('/admin/userList?diet=stones&notViewed=true&hasPhoto=false');
  await expect(page.getByText('could not be understood')).toBeVisible();
  await expect(chips).toHaveText(['Has a photo: No', 'Clear filters']);
  await button(page, 'Clear filters').click();
  await expect(page).toHaveURL('/admin/userList');
});

test('an owner lists a selection through a lost answer, and rings those whom a notice missed', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog').last();
  await openConsole(page, 'owner', '/admin/members?consent=missing');
  const { total } = await call(page.request, '/admin/users', { consent: 'missing' });
  await page.getByRole('checkbox', { name: 'Select this page' }).check();
  await button(page, `Select all ${total}`).click();
  await page.getByRole('rowheader').getByRole('checkbox').first().uncheck();
  await expect(page.getByText(`${total - 1} selected`)).toBeVisible();
  await expectAccessible(page);

  await button(page, 'List for members').click();
  await dialog.getByLabel('has consented').selectOption('paper');
  await dialog.getByLabel('original document').selectOption('aadhaar');
  await dialog.getByLabel('Membership runs until').fill(`31/3/${new Date().getFullYear() + 2}`);
  await page.route(
    '**/users/list',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, 'List them').click();
  await expect(dialog.getByRole('alert')).toContainText('No answer came');
  await button(page, 'List them').click();
  await expect(dialog).toContainText(new RegExp(`Now listed: [1-9]\\d* of ${total - 1}`));
  await expect(dialog.locator('mark').first()).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(names(page)).toHaveCount(1);

  await page.goto('/admin/members');
  await page.getByRole('button', { name: /^Select all/ }).click();
  await button(page, 'Send a notice').click();
  await dialog.getByLabel('Subject').first().fill('Meet on Sunday');
  await dialog.getByLabel('Text').first().fill('At the hall, from ten');
  await button(page, 'Preview').click();
  const missed = (await call(page.request, '/admin/users', { hasSignIn: false })).total;
  await expect(dialog).toContainText(`It cannot reach those who have no sign-in: ${missed}`);
  await button(page, 'Send the notice').click();
  await page.getByRole('link', { name: 'Ring them instead' }).click();
  await expect(page.getByText(`${missed} members`, { exact: true })).toBeVisible();
});

test('one box finds a caller by anything they know, and the keyboard opens them', async ({
  page,
}) => {
  await openConsole(page, 'support', '/admin/members');
  const { userData } = await call(page.request, '/admin/users', { fullName: '9000000012' });
  const [caller] = userData;
  const box = page.getByRole('searchbox');

  for (const typed of ['+91 90000 00012', caller.email, caller.profileNumber, nameOf(caller)]) {
    await box.fill('qqqq');
    await page.getByRole('button', { name: 'Show the whole list' }).click();
    await expect(box).toHaveValue('');
    await page.keyboard.press('/');
    await page.keyboard.insertText(typed);
    await expect(names(page)).toHaveText([nameOf(caller)]);
  }

  await page.getByRole('region', { name: 'All members' }).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/admin/userInfo?id=${caller.id}`);
});

test('an owner deletes a member after confirming', async ({ page }) => {
  await signIn(page.request, 'owner');
  const walkIn = { mobileNumber: '9000500001', email: 'walk.in@example.com' };
  await call(page.request, '/admin/user/create', walkIn);
  await page.goto('/admin/incompleteUsers');
  const row = page.getByRole('row').filter({ hasText: 'walk.in@example.com' });
  const askToDelete = async () => {
    await row.getByRole('button', { name: /^Actions for/ }).click();
    await page.getByRole('menuitem', { name: 'Delete' }).click();
  };
  await askToDelete();
  await button(page, 'Cancel').click();
  await askToDelete();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Delete/ })
    .click();

  await expect(row).toHaveCount(0);
  expect((await call(page.request, '/admin/users', { fullName: '9000500001' })).total).toBe(0);
});
