import { expect, type Page } from '@playwright/test';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { expectSound } from './steps/checks.ts';
import { openConsole } from './steps/desk.ts';
import { chooseFile } from './steps/joining.ts';
import { inventPerson, portraitOf } from './steps/people.ts';
import { memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt, type Visitor } from './steps/visitor.ts';
import { test, type Demo } from './support/test.ts';

// Requests that pass through a service worker cannot be intercepted.
test.use({ serviceWorkers: 'block' });

const MAN = { mobileNumber: DEMO_LOGINS.man, password: DEMO_PASSWORD };

async function couple(demo: Demo) {
  const [groom, bride] = await Promise.all([
    memberWhoIs(demo, 'approved', inventPerson('Male')),
    memberWhoIs(demo, 'approved'),
  ]);
  await groom.api.must('/user/interests/send', { userId: bride.id });
  await bride.api.must('/user/interests/accept', { userId: groom.id });
  return { groom, bride };
}

const send = (from, to, text: string) =>
  from.api.must('/user/messages/send', { userId: to.id, clientId: text, text });

async function write(who: Visitor, text: string) {
  await who.field('portal-messages:write').fill(text);
  await who.button('portal-messages:send').click();
}

/** Resolves once the page has caught up and its next poll is waiting for news. */
const listening = (page: Page) =>
  page.waitForRequest(
    (request) => request.url().endsWith('/inbox/wait') && request.postDataJSON().revision !== null,
  );

const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));

test('an upload, a write and a page that hang each end with a message that is true', async ({
  page,
  demo,
}) => {
  const bride = await memberWhoIs(demo, 'described');
  const she = visitorAt(page);
  async function hang(address: string, act: () => Promise<void>, ms: number) {
    await page.route(address, () => {});
    await Promise.all([page.waitForRequest(address), act()]);
    await page.clock.fastForward(ms);
  }
  await page.clock.install();
  await openAs(page, bride, '/photoUpload');

  const add = page.getByRole('button', { name: 'Choose a photo' });
  await chooseFile(she, add, await portraitOf(bride));
  await hang('**/api/upload', () => she.button('portal-photos:crop.whole').click(), 120_000);
  await expect(she.text('ui:failure.slow')).toBeVisible();
  await expect(she.button('ui:retry')).toBeVisible();

  await she.link('portal-app:footer.terms').click();
  await hang(
    '**/legal-pages-*.js',
    () => she.button('portal-photos:leaving.leave').click(),
    45_000,
  );
  await expect(she.heading('ui:failure.title')).toBeVisible();

  await she.button('portal-app:menu.label').click();
  await hang('**/user/logout', () => she.menuItem('portal-app:menu.signOut').click(), 20_000);
  await expect(she.text('ui:failure.unanswered')).toBeVisible();
});

test('a chat says when requests hang, catches up, and outlives the tab that polled', async ({
  page,
  context,
  demo,
}) => {
  const { groom, bride } = await couple(demo);
  const he = visitorAt(page, 'mr');
  const log = page.getByRole('log');
  const notice = he.text('portal-interests:notConnected');
  await send(bride, groom, 'Line 0');
  await context.addCookies([{ name: 'sobat_lang', value: 'mr', url: demo.url }]);
  await page.setViewportSize(PHONE.viewport);
  await context.clock.install();
  await Promise.all([listening(page), openAs(page, groom, `/messages?with=${bride.id}`)]);
  await expect(log).toContainText('Line 0');

  let hanging = true;
  await page.route('**/api/user/**', (route) => (hanging ? undefined : route.continue()));
  await write(he, 'Anyone there?');
  await expect(log).toContainText(he.t('portal-messages:sending'));
  // More than the newest page holds.
  for (let line = 1; line <= 40; line++)
    await (line % 2 ? send(bride, groom, `Line ${line}`) : send(groom, bride, `Line ${line}`));
  await context.clock.fastForward(21_000);
  await expect(notice).toBeVisible();
  await expect(log).toContainText(he.t('portal-messages:stalled'));
  await expectSound(page);

  hanging = false;
  await context.clock.fastForward(21_000);
  await expect(log.getByText(/^Line \d+$/)).toHaveCount(41);
  await expect(notice).toBeHidden();
  await expect
    .poll(async () => (await bride.api.must('/user/messages', { userId: groom.id })).lastSeq)
    .toBe(42);

  await test.step('another tab takes the poll over, and then falls silent', async () => {
    const otherTab = await context.newPage();
    await Promise.all([listening(otherTab), otherTab.goto('/account')]);
    await otherTab.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
    await send(bride, groom, 'Still there?');
    await Promise.all([listening(page), context.clock.fastForward(31_000)]);
    await expect(log).toContainText('Still there?');
  });
});

test('what is unsent shows in the list, outlasts the sign-in, and is never sent as another', async ({
  page,
  demo,
}) => {
  const { groom, bride } = await couple(demo);
  const brother = await memberWhoIs(demo, 'approved', inventPerson('Male'));
  await brother.api.must('/user/interests/send', { userId: bride.id });
  await bride.api.must('/user/interests/accept', { userId: brother.id });
  const he = visitorAt(page);
  const herRow = page.locator(`a[href="/messages?with=${bride.id}"]`);
  const textsFrom = async ({ id }) =>
    (await bride.api.must('/user/messages', { userId: id })).messages.map(({ text }) => text);
  await page.clock.install();
  await openAs(page, groom, `/messages?with=${bride.id}`);

  let broken = true;
  await page.route('**/messages/send', (route) => (broken ? route.abort() : route.continue()));
  await write(he, 'From the elder');
  await he.field('portal-messages:write').fill('Half a thought');
  await expect(herRow).toContainText(`${he.t('portal-messages:list.waiting')} · From the elder`);

  await he.button('portal-app:menu.label').click();
  await he.menuItem('portal-app:menu.signOut').click();
  await he.button('ui:cancel', he.dialog).click();

  // As if in another tab, which shares the cookie.
  await page.request.post('/api/user/login', { data: brother, failOnStatusCode: true });
  broken = false;
  await page.clock.fastForward(5000);
  await expect(herRow).toContainText(he.t('portal-messages:list.sayHello'));
  await expect(he.field('portal-messages:write')).toHaveValue('');
  await expect(page.getByText('From the elder')).toHaveCount(0);
  await he.button('portal-app:menu.label').click();
  await he.menuItem('portal-app:menu.signOut').click();
  await expect(he.heading('portal-public:hero.title')).toBeVisible();

  await openAs(page, groom, '/messages');
  await expect(herRow).toContainText(`${he.t('portal-messages:list.typed')} · Half a thought`);
  expect([await textsFrom(groom), await textsFrom(brother)]).toEqual([['From the elder'], []]);

  await test.step('a message that a block overtook can be read, and discarded', async () => {
    await herRow.click();
    broken = true;
    await write(he, 'Too late');
    await bride.api.must('/user/blocks/add', { userId: groom.id });
    broken = false;
    await page.clock.fastForward(5000);
    await expect(herRow).toContainText(`${he.t('portal-messages:list.refused')} · Too late`);
    await expect(herRow).not.toContainText(bride.fullName);
    await expectSound(page);
    await he.button('portal-messages:discard').click();
    await expect(herRow).toHaveCount(0);
  });
});

test('open lists and profiles follow other devices, and Back finds the place without the blocked', async ({
  page,
  demo,
}) => {
  const [bride, hisPhone] = await Promise.all([
    memberWhoIs(demo, 'approved'),
    demo.member(MAN.mobileNumber),
  ]);
  const [her, him] = [{ userId: bride.id }, { userId: (await hisPhone.must('/user/info')).id }];
  const he = visitorAt(page);
  const links = page.locator('[data-profile]');
  const herLink = page.locator(`[data-profile="${bride.id}"]`);
  await page.setViewportSize(PHONE.viewport);
  await openAs(page, MAN, '/home');
  await he.button('portal-search:loadMore').click();
  await expect(links).toHaveCount(20);

  await hisPhone.must('/user/favourites/add', her);
  await expect(
    he.cards.filter({ has: herLink }).getByRole('button', { pressed: true }),
  ).toBeVisible();

  await test.step('Back finds the second page, even after a reload', async () => {
    await links.nth(15).scrollIntoViewIfNeeded();
    const place = await scrolled(page);
    await links.nth(15).click();
    await expect(he.button('portal-profile:block.action')).toBeVisible();
    await page.reload();
    await he.button('portal-profile:back').click();
    await expect(links).toHaveCount(20);
    await expect.poll(() => scrolled(page)).toBe(place);
  });

  await herLink.click();
  await expect(he.button('portal-interests:send.open')).toBeVisible();
  await hisPhone.must('/user/interests/send', her);
  await expect(he.text('portal-interests:status.sent')).toBeVisible();
  await bride.api.must('/user/interests/accept', him);
  await expect(he.text('portal-interests:status.accepted')).toBeVisible();
  await bride.api.must('/user/blocks/add', him);
  await expect(he.heading('portal-profile:gone.title')).toBeVisible();
  await page.goBack();
  await expect(links).toHaveCount(19);
  await expect(herLink).toHaveCount(0);

  await test.step('someone blocked elsewhere while the list was out of sight', async () => {
    const userId = await links.last().getAttribute('data-profile');
    await links.first().click();
    await expect(he.button('portal-profile:block.action')).toBeVisible();
    await hisPhone.must('/user/blocks/add', { userId });
    await page.goBack();
    await expect(links).toHaveCount(18);
  });
});

test('a conversation that has ended is not asked for again and again', async ({ page, demo }) => {
  const { groom, bride } = await couple(demo);
  await bride.api.must('/user/blocks/add', { userId: groom.id });
  let checks = 0;
  page.on(
    'request',
    (request) => (checks += Number(request.url().endsWith('/user/relationships'))),
  );

  await openAs(page, groom, `/messages?with=${bride.id}`);
  await expect(visitorAt(page).heading('portal-messages:gone.title')).toBeVisible();
  // A loop would go round as often as these calls do.
  await page.evaluate(async () => {
    for (let call = 0; call < 40; call++) await (await fetch('/api/user/session')).text();
  });
  expect(checks).toBeLessThan(4);
});

test('Back finds the pages and the place in the lists of visitors and of interests', async ({
  page,
  demo,
}) => {
  const he = visitorAt(page);
  const { userData } = await (await demo.member(MAN.mobileNumber)).must('/user/getProfile');
  const at = new Date().toISOString();
  // The demo has no list of more than a page, so each answer is two pages of real profiles.
  await page.route(/\/user\/(visitors|interests)$/, (route) => {
    const second = Boolean(route.request().postDataJSON().cursor);
    const rows = userData
      .slice(...(second ? [5] : [0, 5]))
      .map((profile) => ({ profile, at, note: null }));
    const data = { visitors: rows, interests: rows, nextCursor: second ? null : 'second' };
    return route.fulfill({ json: { success: true, data } });
  });
  await page.setViewportSize(PHONE.viewport);
  const last = page.locator(`a[href="/details?id=${userData.at(-1).id}"]`);

  for (const [path, more] of [
    ['/visitors', 'portal-activity:older'],
    ['/interests?box=sent', 'portal-interests:more'],
  ]) {
    await openAs(page, MAN, path);
    await he.button(more).click();
    await last.evaluate((link) => link.scrollIntoView({ block: 'center' }));
    const place = await scrolled(page);
    expect(place).toBeGreaterThan(0);
    await last.click();
    await he.button('portal-profile:back').click();
    await expect(last).toBeInViewport();
    expect(await scrolled(page)).toBe(place);
  }
});

test("Back finds a console list's page, filters and place, even after a reload", async ({
  page,
}) => {
  const filters = page.getByRole('button', { name: /^Filters/ });
  const name = page.getByRole('rowheader').getByRole('link').last();
  await openConsole(page, 'owner', '/admin/members?pageSize=25&page=1');
  await filters.click();
  await name.scrollIntoViewIfNeeded();
  const [place, chosen] = [await scrolled(page), await name.innerText()];
  expect(place).toBeGreaterThan(0);
  await name.click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(chosen);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(chosen);
  await page.goBack();
  await expect(name).toHaveText(chosen);
  await expect(filters).toHaveAttribute('aria-expanded', 'true');
  await expect.poll(() => scrolled(page)).toBe(place);
});
