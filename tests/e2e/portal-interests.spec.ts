import { expect } from '@playwright/test';
import { addDays, dayInIndia } from '#shared/domain/calendar.ts';
import { DEMO_LOGINS } from '#api/demo/seed/logins.ts';
import { ESSENTIALS } from '#api/testing/office-profiles.ts';
import { expectAccessible, expectSound } from './steps/checks.ts';
import { openConsole, requestsTo } from './steps/desk.ts';
import { revealNumber } from './steps/finding.ts';
import { inventPerson } from './steps/people.ts';
import { memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt, type Visitor } from './steps/visitor.ts';
import { test } from './support/test.ts';

const navLink = (who: Visitor, path: string) =>
  who.page
    .getByRole('navigation', { name: who.t('portal-app:nav.label') })
    .locator(`a[href="${path}"]`);

async function write(who: Visitor, text: string) {
  await who.field('portal-messages:write').fill(text);
  await who.button('portal-messages:send').click();
}

test('two members go from interest to messages to contact, and a block ends it all', async ({
  page,
  browser,
  demo,
}) => {
  const [groom, bride] = await Promise.all([
    memberWhoIs(demo, 'approved', inventPerson('Male')),
    memberWhoIs(demo, 'approved'),
  ]);
  await bride.api.must('/user/settings', {
    contactVisibility: 'acceptedInterests',
    photoVisibility: 'onRequest',
  });
  await bride.api.must('/user/favourites/add', { userId: groom.id });
  const phone = await browser.newContext({ ...PHONE, baseURL: demo.url, locale: 'mr' });
  const he = visitorAt(page);
  const she = visitorAt(await phone.newPage(), 'mr');
  const [hisLog, herLog] = [he.page.getByRole('log'), she.page.getByRole('log')];
  const herPhoto = he.page.getByAltText(he.t('portal-profile:photoOf', { name: bride.fullName }));

  await test.step('he sends an interest, and it reaches the page that she has open', async () => {
    await openAs(she.page, bride, '/interests');
    await expect(she.heading('portal-interests:empty.title.received')).toBeVisible();
    await openAs(he.page, groom, `/details?id=${bride.id}`);
    await expect(he.text('portal-profile:contact.afterAcceptance')).toBeVisible();
    await expect(he.button('portal-profile:call').or(herPhoto)).toHaveCount(0);
    await he.button('portal-card:favourite.label').click();
    await he.button('portal-interests:send.open').click();
    await he.field('portal-interests:send.note').fill('We both love <b>trekking</b>.');
    await he.button('portal-interests:send.submit').click();
    await expect(he.text('portal-interests:status.sent')).toBeVisible();
    await expect(she.cards).toContainText('We both love <b>trekking</b>.');
    await expectSound(she.page);
  });

  await test.step('she accepts, and they write to each other', async () => {
    await navLink(he, '/messages').click();
    await she.button('portal-interests:action.accept').click();
    await she.page.getByRole('link', { name: she.t('portal-interests:box.accepted') }).click();
    await she.link('portal-interests:write').click();
    await write(she, 'नमस्कार! रविवारी बोलूया का?');

    await expect(navLink(he, '/messages')).toContainText('1');
    await he.page.getByRole('link', { name: bride.fullName }).click();
    await expect(hisLog).toContainText('रविवारी बोलूया का?');
    await expect(navLink(he, '/messages')).toHaveText(he.t('portal-app:nav.messages'));
    await write(he, 'Yes. But first, please send Rs 5000 urgently.');
    await expect(herLog).toContainText(she.t('portal-interests:money.title'));
    await expect(hisLog).not.toContainText(he.t('portal-interests:money.title'));
    await expectSound(she.page);
    await expectSound(he.page);
  });

  await test.step('her signal fails, and after a reload nothing is lost or doubled', async () => {
    const hisOtherTab = await page.context().newPage();
    await hisOtherTab.goto('/messages');
    await hisOtherTab.waitForResponse('**/inbox/wait');
    await expect(hisOtherTab.getByText('You: Yes.')).toBeVisible();
    const requests = requestsTo(page, '/inbox/wait');
    // The first message gets through every time, but its answer never does.
    await phone.route('**/api/user/messages/send', async (route) => {
      await route.fetch();
      await route.abort();
    });
    await write(she, 'Why?');
    await write(she, 'Let us talk first.');
    await expect(hisLog).toContainText('Why?');
    await expect(hisLog).not.toContainText('Let us talk first.');
    await phone.setOffline(true);
    await expect(herLog).toContainText(she.t('portal-messages:waiting'));
    await she.page.goto('about:blank');
    await phone.unrouteAll({ behavior: 'ignoreErrors' });
    await phone.setOffline(false);
    await she.page.goto('/favorite');
    await expect(hisLog).toContainText('Let us talk first.');
    await she.page.goto(`/messages?with=${groom.id}`);
    for (const log of [hisLog, herLog]) {
      await expect(log.getByText(/Why\?|Let us talk/)).toHaveText(['Why?', 'Let us talk first.']);
    }
    await expect(hisOtherTab.getByText('Let us talk first.')).toBeVisible();
    expect(requests, 'the newer tab listens for both').toEqual([]);
    await hisOtherTab.close();
  });

  await test.step('her photo and number are open to him now', async () => {
    await he.page.getByRole('heading', { name: bride.fullName }).getByRole('link').click();
    await expect(herPhoto).toBeVisible();
    await revealNumber(he, bride);
    await he.page.keyboard.press('Escape');
    await he.link('portal-interests:write').click();
    await expect(hisLog).toBeVisible();
  });

  await test.step('she reports and blocks him, and each is gone for the other', async () => {
    await she.button('portal-messages:options').click();
    await she.menuItem('portal-profile:report.open').click();
    await she.select(
      she.field('portal-profile:report.category'),
      she.t('review:category.asksForMoney'),
    );
    await she.field('portal-profile:report.description').fill('He asked for money.');
    await she.button('portal-profile:report.submit', she.dialog).click();
    await expect(she.text('portal-profile:report.done')).toBeVisible();
    await she.button('portal-messages:options').click();
    await she.menuItem('portal-profile:block.action').click();
    await she.button('portal-profile:block.action', she.dialog).click();
    await expect(she.heading('portal-messages:empty.title')).toBeVisible();
    await expect(he.heading('portal-messages:gone.title')).toBeVisible();

    for (const { who, self, other } of [
      { who: he, self: groom, other: bride },
      { who: she, self: bride, other: groom },
    ]) {
      await navLink(who, '/favorite').click();
      await expect(who.heading('portal-card:favourites.empty')).toBeVisible();
      await navLink(who, '/interests').click();
      await who.page.getByRole('link', { name: who.t('portal-interests:box.accepted') }).click();
      await expect(who.heading('portal-interests:empty.title.accepted')).toBeVisible();
      await who.page.goto(`/details?id=${other.id}`);
      await expect(who.heading('portal-profile:gone.title')).toBeVisible();

      for (const path of ['/user/visitors', '/user/notifications', '/user/matches'] as const) {
        expect((await self.api.call(path)).text, path).not.toContain(other.id);
      }
      expect(
        (await self.api.must('/user/getProfile', { fullName: other.fullName })).userData.map(
          ({ id }) => id,
        ),
      ).not.toContain(other.id);
      expect(await self.api.must('/user/counts')).toEqual({
        notifications: 0,
        interests: 0,
        messages: 0,
      });
    }
  });
  await phone.close();

  await test.step('staff can still read what he wrote', async () => {
    await openConsole(page, 'reviewer', `/admin/reports?userId=${groom.id}`);
    await he.button('console-conversation:open').click();
    await expect(he.dialog).toContainText('please send Rs 5000');
    await expectAccessible(page);
  });
});

test('a profile that the office runs has no empty lines, and says to call the office', async ({
  browser,
  demo,
}) => {
  const owner = await demo.staff(DEMO_LOGINS.owner);
  const { id, profileNumber } = await owner.must('/admin/user/create', {
    mobileNumber: '020 2000 0417',
    userDetails: { personalDetails: ESSENTIALS, basicDetails: { education: 'M.A.' } },
  });
  const paidUntil = addDays(dayInIndia(Date.now()), 90);
  await owner.must('/admin/users/list', {
    userIds: [id],
    consent: 'paper',
    documentSeen: 'aadhaar',
    paidUntil,
  });
  const phone = await browser.newContext({ ...PHONE, baseURL: demo.url, locale: 'mr' });
  const he = visitorAt(await phone.newPage(), 'mr');
  await openAs(
    he.page,
    await memberWhoIs(demo, 'approved', inventPerson('Male')),
    `/details?id=${id}`,
  );

  const main = he.page.getByRole('main');
  await expect(main).toContainText(he.t('portal-profile:office.text', { number: profileNumber }));
  await expect(main.locator('a[href^="tel:"]')).toHaveCount(1);
  await expect(main).toContainText(he.t('portal-checks:seenAtOffice'));
  await expect(
    main.locator('[data-given="false"]').or(he.button('portal-profile:call')),
  ).toHaveCount(0);
  await expectSound(he.page);
  await he.button('portal-interests:send.open').click();
  await expect(he.text('portal-interests:send.officeLead')).toBeVisible();
  await phone.close();
});
