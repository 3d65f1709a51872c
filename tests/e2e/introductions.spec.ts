import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { DEMO_LOGINS } from '#api/demo/seed/logins.ts';
import { errorsOn, expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { call, openConsole } from './steps/desk.ts';
import { pagesOf } from './steps/pdf.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

const shoot = (page: Page, name: string) =>
  page.screenshot({ path: test.info().outputPath(`${name}.png`) });

test('the office follows an introduction from the desk to an engagement', async ({
  page,
  browser,
  demo,
}) => {
  const errors = errorsOn(page);
  const { t, button, link, checkbox, field, dialog } = visitorAt(page);
  const he = await demo.member(DEMO_LOGINS.man);
  await he.must('/user/settings', { language: 'mr' });
  const { id } = await he.must('/user/info');
  await openConsole(page, 'owner', `/admin/userInfo?id=${id}`);
  await link('console-introductions:findMatches').click();
  await link('console-matches:preferences').click();
  await expect(page.locator('#partnerpreferences :focus')).toBeInViewport();
  await page.goBack();

  await test.step('pick two in front of the family', async () => {
    await button('console-matches:compare').first().click();
    await expect(dialog).toContainText(t('console-matches:verdict.met'));
    await shoot(page, 'side-by-side');
    await button('ui:close').click();
    await button('console-matches:showFamily').click();
    await expect(link('console-matches:memberPage')).toBeHidden();
    await checkbox('console-matches:pick').nth(0).check();
    await checkbox('console-matches:pick').nth(1).check();
    await expectAccessible(page);
    await shoot(page, 'matches');
  });

  await test.step('save them as one file', async () => {
    await button('console-matches:printOrSave').click();
    const saved = page.waitForEvent('download');
    await button('console-print:save').click();
    const path = test.info().outputPath('saved.pdf');
    await (await saved).saveAs(path);
    expect(await pagesOf(await readFile(path))).toHaveLength(2);
    await shoot(page, 'print');
    await button('ui:close').click();
  });

  await test.step('the family says yes on a phone, in their own language', async () => {
    await button('console-matches:makeLink').click();
    const url = await field('console-matches:link').inputValue();
    await expect(link('console-introductions:link.whatsApp')).toHaveAttribute(
      'href',
      new RegExp(`^https://wa.me/91${DEMO_LOGINS.man}\\?text=.*${url.split('#')[1]}$`),
    );
    const phone = await browser.newPage(PHONE);
    const father = visitorAt(phone, 'mr');
    await phone.goto(url);
    await father.button('portal-biodata:offers.answer.yes').first().click();
    await expect(father.text('portal-biodata:offers.saidYes')).toBeVisible();
    await expectNoSidewaysScroll(phone);
    await expectAccessible(phone);
    await phone.screenshot({ path: test.info().outputPath('link.png'), fullPage: true });
    await phone.close();
  });

  const { introductions } = await call(page.request, '/admin/introductions', { userId: id });
  const { to, of } = introductions.find((each) => each.to.answer === 'yes');
  await page.goto(`/admin/userInfo?id=${id}`);
  await button('console-introductions:link.withdraw').scrollIntoViewIfNeeded();
  await shoot(page, 'member');
  await page.goto('/admin/introductions');
  const row = page
    .getByRole('listitem')
    .filter({ hasText: to.member.fullName })
    .filter({ hasText: of.member.fullName });
  for (const [side, answer, stage] of [
    [of, 'yes', 'agreed'],
    [to, 'engaged', 'met'],
    [of, 'engaged', 'engaged'],
  ]) {
    const label = t('console-introductions:answerOf', { name: side.member.fullName });
    await row.getByLabel(label).selectOption(answer);
    await button('console-introductions:record', row).click();
    await expect(row).toContainText(t(`console-introductions:stage.${stage}`));
  }
  await expect(button('console-introductions:markMarried', row)).toHaveCount(2);
  await expectAccessible(page);
  await shoot(page, 'introductions');

  await test.step('a list prints as a booklet, without those who may not be shown', async () => {
    await page.goto('/admin/members?officeRun=true');
    await checkbox('console-lists:selection.page').check();
    await page.getByRole('button', { name: /^Select all/ }).click();
    await button('console-lists:selection.booklet').click();
    await field('console-print:language').selectOption('mr');
    await expect(dialog).toContainText(/Left out: \d+/);
    await expect(dialog.getByRole('article')).toHaveAttribute('lang', 'mr');
    const [, pages] = /Pages: (\d+)/.exec(await dialog.innerText());
    const path = test.info().outputPath('booklet.pdf');
    expect(await pagesOf(await page.pdf({ path, preferCSSPageSize: true }))).toHaveLength(
      Number(pages),
    );
  });
  expect(errors).toEqual([]);
});
