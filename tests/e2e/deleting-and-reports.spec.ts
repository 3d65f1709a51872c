import { expect } from '@playwright/test';
import { expectSound } from './steps/checks.ts';
import { openConsole } from './steps/desk.ts';
import { DEMO_REVIEWER, inventPerson } from './steps/people.ts';
import { memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

const REFRESH = 21_000;

test('he deletes his account, she reports him, and the desk knows him again', async ({
  demo,
  page,
  browser,
}) => {
  const [her, him] = await Promise.all([
    memberWhoIs(demo, 'approved'),
    memberWhoIs(demo, 'approved', inventPerson('Male')),
  ]);
  const { profileNumber } = await him.api.must('/user/info');
  const asking = 'Please send Rs 20000 to my account, it is urgent';
  await him.api.must('/user/interests/send', { userId: her.id, note: asking });
  await her.api.must('/user/interests/accept', { userId: him.id });
  await him.api.must('/user/deleteUserProfile');

  await test.step('she reads the conversation and reports it', async () => {
    const phone = await browser.newPage({ ...PHONE, baseURL: demo.url });
    const she = visitorAt(phone);
    await openAs(phone, her, '/messages');
    await phone.getByRole('link', { name: she.t('portal-messages:deleted.name') }).click();
    await expect(phone.getByRole('log')).toContainText(asking);
    await expect(phone.getByText(him.lastName)).toHaveCount(0);
    await expect(she.field('portal-messages:write')).toHaveCount(0);
    await expectSound(phone);

    await she.button('portal-messages:all').click();
    await she.link('portal-messages:missing').click();
    const row = phone.getByRole('listitem').filter({ hasText: profileNumber });
    await she.button('portal-profile:report.open', row).click();
    await she.field('portal-profile:report.category').selectOption('asksForMoney');
    await she.field('portal-profile:report.description').fill('He asked for money.');
    await she.button('portal-profile:report.submit', she.dialog).click();
    await expect(she.text('portal-profile:report.done')).toBeVisible();
    await phone.close();
  });

  const back = await memberWhoIs(demo, 'described', him);
  const desk = visitorAt(page);
  await openConsole(page, 'reviewer', `/admin/userInfo?id=${back.id}`);
  await expect(desk.text('console-flags:lookalikes.returning')).toBeVisible();
  await desk.text('console-flags:lookalikes.reports', { number: 1 }).click();
  await expect(desk.text('console-reports:deleted.cameBack')).toBeVisible();
  await expectSound(page);
  await page.keyboard.press('s');
  await desk.field('console-reports:note', desk.dialog).fill('Asked for money');
  await desk.button('console-reports:deleted.action.suspend', desk.dialog).click();
  await expect(desk.dialog).toBeHidden();
  await page.getByRole('link', { name: him.fullName }).click();
  await expect(desk.text('console-flags:lookalikes.banned')).toBeVisible();
});

test('the queues refresh by themselves, and never change what is being answered', async ({
  demo,
  page,
}) => {
  const [colleague, reporter] = await Promise.all([
    demo.staff(DEMO_REVIEWER.mobileNumber),
    demo.member('9000000011'),
  ]);
  const openReports = async () =>
    (await colleague.must('/admin/reports', { open: true, pageSize: 200 })).reports;
  const dismiss = ({ id }) =>
    colleague.must('/admin/reports/resolve', { reportId: id, action: 'dismiss' });
  for (const report of await openReports()) await dismiss(report);
  const { userData } = await reporter.must('/user/getProfile');
  const report = ({ id }, category, description) =>
    reporter.must('/report/create', { reportedUserId: id, category, description });
  await report(userData[0], 'other', 'The first one');

  const desk = visitorAt(page);
  await page.clock.install();
  await openConsole(page, 'owner', '/admin/reports');
  const chosen = page.getByRole('region', { name: desk.t('console-reports:chosen') });
  const listed = page.getByRole('list', { name: desk.t('console-reports:title') }).locator('li');
  await expect(chosen).toContainText('The first one');

  await report(userData[1], 'impersonation', 'The urgent one');
  await page.clock.runFor(REFRESH);
  await expect(listed).toHaveCount(2);
  await expect(chosen).toContainText('The first one');

  await page.keyboard.press('w');
  const note = desk.field('console-reports:noteForMember');
  await note.fill('Half a sentence');
  await dismiss((await openReports())[1]);
  await page.clock.runFor(REFRESH);
  await expect(chosen).toContainText(desk.t('console-reports:outcome.dismiss'));
  await desk.button('console-reports:action.warn', desk.dialog).click();
  await expect(desk.dialog).toContainText(desk.t('api-errors:code.REPORT_CLOSED'));
  await expect(note).toHaveValue('Half a sentence');
  await desk.button('ui:cancel').click();
  await expect(chosen).toContainText('The first one');
  await page.keyboard.press('j');
  await expect(chosen).toContainText('The urgent one');

  await test.step('an answered complaint is not listed as open', async () => {
    const complain = (name) =>
      reporter.must('/complaint/create', {
        topic: 'officialOrder',
        name,
        email: 'someone@example.org',
        description: 'Please look',
      });
    const [{ reference }] = [await complain('Meera Kale'), await complain('Usha Sathe')];
    async function answer() {
      await desk.button('console-complaints:answer').click();
      await desk.field('console-complaints:yourAnswer').fill('It is down now.');
      await desk.button('console-complaints:send').click();
    }
    await page.goto(`/admin/complaints?reference=${reference}`);
    await answer();
    await expect(desk.radio('console-reports:show.closed')).toBeChecked();

    await desk.radio('console-reports:show.open').click();
    await page.getByRole('button', { name: 'Usha Sathe' }).click();
    await answer();
    await expect(page.getByText(/Meera Kale|Usha Sathe/)).toHaveCount(0);
  });
});

test('a reversed preference keeps both ends, and a long list of blocks is paged', async ({
  demo,
  page,
}) => {
  const her = await memberWhoIs(demo, 'approved');
  for (const most of [10, 1]) {
    for (const { id } of (await her.api.must('/user/getProfile')).userData.slice(0, most))
      await her.api.must('/user/blocks/add', { userId: id });
  }
  const she = visitorAt(page);
  await openAs(page, her, '/preferences');
  const ages = she.group('fields:PPAge');
  const [from, to] = [she.field('profile:range.min', ages), she.field('profile:range.max', ages)];
  await to.selectOption('28');
  await from.selectOption('32');
  await expect(to).toHaveValue('28');
  await expect(ages).toContainText(she.t('validation:rangeReversed'));
  await to.selectOption('35');
  await expect(ages).not.toContainText(she.t('validation:rangeReversed'));

  await page.goto('/account');
  const unblock = she.button('portal-account:blocked.unblock');
  await expect(unblock).toHaveCount(10);
  await she.button('portal-interests:more').click();
  await expect(unblock).toHaveCount(11);
  await unblock.first().click();
  await expect(unblock).toHaveCount(10);
});
