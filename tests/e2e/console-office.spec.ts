import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './steps/checks.ts';
import { openConsole } from './steps/desk.ts';
import { test } from './support/test.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Follows a figure by keyboard, finds the same figure on its list, and comes back. */
async function expectListToAgree(page: Page, link: Locator) {
  const [figure] = /(₹|\d).*$/.exec((await link.textContent())!)!;
  await link.press('Enter');
  await expect(page).not.toHaveURL(/admin\/home/);
  const main = page.getByRole('main');
  if (figure.startsWith('₹'))
    await expect(main.getByText(/^Income in/)).toHaveText(`Income in this list: ${figure}`);
  else if (/[a-z]/.test(figure))
    await expect(main).toContainText(`Average wait in this list: ${figure}`);
  else if (figure === '0') await expect(main).toContainText('Nothing matches');
  else await expect(main.getByText(new RegExp(`^1–\\d+ of ${figure}$`))).toBeVisible();
  await page.goBack();
}

test('each figure on the dashboard agrees with the list that it opens', async ({ page }) => {
  await openConsole(page, 'owner', '/admin/home');
  for (const card of ['Total users', "Today's new users", 'Total income', "Today's total income"]) {
    await expectListToAgree(page, page.getByRole('link', { name: new RegExp(`^${card}`) }));
  }

  await page.getByRole('radio', { name: '90 days' }).check();
  await expect(page).toHaveURL(/days=90/);
  const rowsToFollow = {
    'Sign-ups': 1,
    Income: 1,
    'From sign-up to approval': 2,
    'Backlog by days waited': 4,
    Decisions: 2,
    'Time to decision': 1,
  };
  for (const [title, count] of Object.entries(rowsToFollow)) {
    const chart = page.getByRole('region', { name: title, exact: true });
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await expectListToAgree(page, chart.getByRole('link'));
    await button(page, `Show as a table: ${title}`).press('Enter');
    for (let fromEnd = 1; fromEnd <= count; fromEnd++) {
      await expect(chart.getByRole('table')).toBeVisible();
      const links = await chart.getByRole('table').getByRole('link').all();
      await expectListToAgree(page, links.at(-fromEnd)!);
    }
  }

  await test.step('a bar opens its list too', async () => {
    const funnel = page.getByRole('region', { name: 'From sign-up to approval' });
    await button(page, 'Show as a chart: From sign-up to approval').click();
    await funnel.locator('.recharts-bar-rectangle').nth(1).click();
    await expect(page.getByRole('group', { name: 'Filters in use' })).toContainText(
      'Got at least to: Paid',
    );
  });
});

test('a reviewer sees the income, but no link to payments and none of the owner’s pages', async ({
  page,
}) => {
  await openConsole(page, 'reviewer', '/admin/home');
  await button(page, 'Show as a table: Income').click();
  await expect(page.getByRole('region', { name: 'Income' }).getByRole('table')).toContainText('₹');
  await expect(page.locator('a[href*="/admin/payments"]')).toHaveCount(0);
  await expectAccessible(page);

  for (const path of ['payments', 'staff', 'audit']) {
    await page.goto(`/admin/${path}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(
      'This page is not for your role',
    );
  }
});

test('an owner manages staff, the last owner stays, and the audit log tells of it', async ({
  page,
  demo,
}) => {
  await openConsole(page, 'owner', '/admin/staff');
  const dialog = page.getByRole('dialog');
  const newcomer = page.getByRole('row', { name: /मीरा जोशी/ });

  async function choose(row: Locator, item: string) {
    await row.getByRole('button', { name: /^Actions for/ }).click();
    await page.getByRole('menuitem', { name: item }).click();
  }

  async function notePassword() {
    const password = await page.getByLabel('Temporary password').inputValue();
    await button(page, 'Copy').click();
    await expect(button(page, 'Copied')).toBeVisible();
    await button(page, 'I have noted it').click();
    await expect(dialog).toHaveCount(0);
    return password;
  }

  await choose(page.getByRole('row', { name: /\(you\)/ }), 'Change role');
  await dialog.getByRole('radio', { name: /^Support/ }).check();
  await button(page, 'Change role').click();
  await expect(dialog.getByRole('alert')).toContainText(/owner/);
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expect(page.getByRole('row', { name: /\(you\)/ })).toContainText('Owner');

  await button(page, 'Add a staff member').click();
  await dialog.getByLabel('Name').fill('मीरा जोशी');
  await dialog.getByLabel('Mobile number').fill('90005 00002');
  await button(page, 'Add').click();
  const first = await notePassword();
  const session = await (await demo.staff('9000500002', first)).must('/admin/session');
  expect(session.staff).toMatchObject({ role: 'support', hold: 'mustChangePassword' });

  await choose(newcomer, 'Change role');
  await dialog.getByRole('radio', { name: /^Reviewer/ }).check();
  await button(page, 'Change role').click();
  await expect(newcomer).toContainText('Reviewer');

  await choose(newcomer, 'Reset sign-in');
  await button(page, 'Reset sign-in').click();
  const second = await notePassword();
  await expect(demo.staff('9000500002', first)).rejects.toThrow('WRONG_CREDENTIALS');

  await choose(newcomer, 'Disable');
  await button(page, 'Disable').click();
  await expect(newcomer).toContainText('Disabled');
  await expect(demo.staff('9000500002', second)).rejects.toThrow('WRONG_CREDENTIALS');
  await choose(newcomer, 'Enable');
  await button(page, 'Enable').click();
  await expect(newcomer).toContainText('Enabled');
  await demo.staff('9000500002', second);

  await test.step('the audit log', async () => {
    await page.goto('/admin/audit');
    const rows = page.locator('tbody tr');
    await expect(rows).toHaveCount(50);
    await button(page, 'Show older entries').click();
    await expect(rows).toHaveCount(100);
    await page.getByRole('combobox', { name: 'Event' }).selectOption('staffReset');
    await expect(rows).toHaveText([/मीरा जोशी/]);
  });

  await test.step('requiring an authenticator holds the owner to it as well', async () => {
    await page.goto('/admin/staff');
    await button(page, 'Require it of all staff').click();
    await dialog.getByRole('button', { name: 'Require it of all staff' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/authenticator/i);
  });
});
