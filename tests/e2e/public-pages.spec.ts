import { expect } from '@playwright/test';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { errorsOn, expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { openAs } from './steps/shortcuts.ts';
import { textsIn } from './steps/texts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

const t = textsIn('en');
const TITLES = {
  '/': 'portal-public:hero.title',
  '/about': 'portal-bureau:about.title',
  '/contact': 'portal-bureau:contact.title',
  '/terms': 'portal-legal:terms.title',
  '/privacy_policy': 'portal-legal:privacy.title',
  '/refund_policy': 'portal-legal:refund.title',
};

const heading = (page) => page.getByRole('heading', { level: 1 });
const field = (page, key) => page.getByLabel(t(key), { exact: true });
const press = (page, key, values) =>
  page.getByRole('button', { name: t(key, values), exact: true }).click();

test('public pages are whole without scripts, in the language of the browser', async ({
  browser,
  baseURL,
  request,
}) => {
  const { data: site } = await (await request.get('/api/site')).json();
  for (const language of LANGUAGES) {
    const say = textsIn(language);
    const page = await browser.newPage({
      baseURL,
      javaScriptEnabled: false,
      locale: `${language}-IN`,
    });
    for (const [path, title] of Object.entries(TITLES)) {
      const html = await (await page.goto(path)).text();
      expect(html).not.toMatch(/%%|\{\{|noindex/);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(heading(page)).toHaveText(say(title));
      await expect(page).toHaveTitle(`${say(title)} · ${site.name}`);
      await expect(page.locator('head [property="og:image"]')).toHaveAttribute(
        'content',
        `${baseURL}/share.png`,
      );
      await expect(page.getByRole('contentinfo')).toContainText(site.legalName);
    }
    await expect(page.getByRole('main')).toContainText(`₹${site.fee}`);
    const frame = await page.goto('/home');
    expect(frame.headers()['x-robots-tag']).toBe('noindex');
    expect(await frame.text()).toContain(say('portal-app:needsScripts'));
    await page.close();
  }
});

test('scripts take a page over quietly, with one language and no third party', async ({
  page,
  baseURL,
}) => {
  const errors = errorsOn(page);
  const origins = new Set();
  const scripts = [];
  page.on('response', (response) => {
    origins.add(new URL(response.url()).origin);
    if (response.url().endsWith('.js')) scripts.push(response.text());
  });
  await page.goto('/');
  await expect(page.getByRole('combobox')).toBeEnabled();
  const code = (await Promise.all(scripts)).join('');
  expect(code).toContain(t('portal-public:hero.title'));
  expect(code).not.toContain(textsIn('hi')('portal-public:hero.title'));
  expect(code).not.toContain(textsIn('mr')('portal-app:skip'));

  await page.getByRole('combobox').selectOption('hi');
  await expect(heading(page)).toHaveText(textsIn('hi')('portal-public:hero.title'));
  for (const [path, title] of Object.entries(TITLES)) {
    await page.goto(path);
    await expect(page.getByRole('combobox')).toBeEnabled();
    await expect(heading(page)).toHaveText(textsIn('hi')(title));
  }
  expect(errors).toEqual([]);
  expect([...origins]).toEqual([baseURL]);
});

test('the manifest and its pictures are there for installing and sharing', async ({ request }) => {
  const { icons } = await (await request.get('/manifest.webmanifest')).json();
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const path of ['/share.png', ...icons.map(({ src }) => src)]) {
    expect((await request.get(path)).headers()['content-type']).toBe('image/png');
  }
});

test('a sign-in that ends returns to the same address after login', async ({ page, context }) => {
  await page.request.post('/api/user/login', {
    data: { mobileNumber: DEMO_LOGINS.man, password: DEMO_PASSWORD },
  });
  // A call in the background could be the first to be refused, from the page before.
  await context.route(/\/user\/(counts|attention|inbox|relationships)/, () => {});
  const askedWho = page.waitForResponse('**/user/session');
  await page.goto('/home?age=23-27');
  await askedWho;
  await expect(page.getByRole('banner').getByRole('combobox')).toBeEnabled();
  const card = page.locator('[data-profile]').first();
  const address = await card.getAttribute('href');
  await context.clearCookies();
  await card.click();

  await expect(page.getByText(t('portal-auth:login.resume'))).toBeVisible();
  await field(page, 'portal-auth:mobile').fill('+91 90000 00011');
  await field(page, 'portal-auth:password').fill(DEMO_PASSWORD);
  await press(page, 'portal-auth:login.submit');
  await expect(page).toHaveURL(address);
});

test('sign-up shows its errors in place, and a failed or slow payment is never a dead end', async ({
  page,
}) => {
  await page.goto('/auth?tab=signup');
  await field(page, 'portal-auth:mobile').fill(DEMO_LOGINS.man);
  await field(page, 'portal-auth:email').fill('meera@example.com');
  await field(page, 'portal-auth:password').fill('monsoon over sinhagad');
  await press(page, 'portal-auth:signup.submit');
  await expect(page.getByText(t('validation:mustConfirm'))).toHaveCount(3);
  await expect(field(page, 'portal-auth:signup.intent')).toBeFocused();

  await field(page, 'portal-auth:signup.intent').check();
  await field(page, 'portal-auth:signup.truthful').check();
  await field(page, 'portal-auth:signup.profile').check();
  await press(page, 'portal-auth:signup.submit');
  await expect(field(page, 'portal-auth:mobile')).toHaveAccessibleDescription(/already/);
  await expect(field(page, 'portal-auth:mobile')).toBeFocused();

  await field(page, 'portal-auth:mobile').fill('9123400001');
  await press(page, 'portal-auth:signup.submit');
  await page.locator('[name=outcome][value=failure]').click();
  await expect(heading(page)).toHaveText(t('portal-payment:failed.title'));

  await press(page, 'portal-payment:failed.retry');
  await page.locator('[name=outcome][value=pending]').waitFor();
  const gateway = page.url();
  await page.locator('[name=outcome][value=pending]').click();
  await expect(heading(page)).toHaveText(t('portal-payment:outcome.pending'));

  await page.getByRole('link', { name: t('portal-payment:outcome.notPaid') }).click();
  await expect(page.getByText(t('portal-payment:pay.unsettled'))).toBeVisible();
  await press(page, 'portal-payment:pay.submit', { fee: 701 });
  await expect(page.getByRole('dialog')).toContainText(t('portal-payment:pay.againText'));
  await press(page, 'ui:cancel');
  await page.getByRole('link', { name: t('portal-payment:pay.check') }).click();
  await expect(heading(page)).toHaveText(t('portal-payment:outcome.pending'));

  await page.request.post(gateway, { form: { outcome: 'success' } });
  await expect(heading(page)).toHaveText(t('portal-payment:outcome.paid'));
  await page.getByRole('link', { name: t('portal-payment:outcome.continue') }).click();
  await expect(page).toHaveURL(/\/userdetails/);
});

test("a password is set by the mail's code across reloads, and by its link", async ({
  page,
  demo,
}) => {
  const { email } = await (await demo.member(DEMO_LOGINS.woman)).must('/user/info');

  async function askForMail() {
    const recoveryMail = async () =>
      (await demo.mailTo(email)).filter(({ text }) => text.includes('resetToken'));
    const earlier = (await recoveryMail()).length;
    await page.goto('/emailVerification');
    await field(page, 'portal-recovery:email.label').fill(email);
    await press(page, 'portal-recovery:email.submit');
    await expect(page).toHaveURL('/OTPVerification');
    await expect.poll(recoveryMail).toHaveLength(earlier + 1);
    return (await recoveryMail())[0].text;
  }

  async function choose(password) {
    await page.reload();
    await field(page, 'portal-recovery:password.new').fill(password);
    await field(page, 'portal-recovery:password.confirm').fill(password);
    await press(page, 'portal-recovery:password.submit');
    await expect(page.getByText(t('portal-recovery:password.done'))).toBeVisible();
    await expect(page).toHaveURL('/auth');
    await demo.member(DEMO_LOGINS.woman, password);
  }

  const [, code] = /Code: (\d+)/.exec(await askForMail());
  await page.reload();
  await page.getByRole('textbox').fill(code.slice(1));
  await press(page, 'portal-recovery:code.submit');
  await expect(page.getByText(t('validation:codeLength'))).toBeVisible();
  await page.getByRole('textbox').fill(code);
  await press(page, 'portal-recovery:code.submit');
  await expect(page).toHaveURL('/PassWordVerification');
  await choose('पावसाळी संध्याकाळ');

  await page.goto(/http\S+resetToken\S+/.exec(await askForMail())[0]);
  await choose('jasmine by the well');
});

test('a visitor sees about how many profiles fit, and again before paying', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ ...PHONE, baseURL, locale: 'mr-IN' });
  const errors = errorsOn(page);
  const { link, text, t: say } = visitorAt(page, 'mr');
  const box = (key) => page.getByRole('combobox', { name: say(key), exact: true });
  const figure = page.getByText(/^\d+0\+$/);
  await page.goto('/');
  await page.screenshot({ path: test.info().outputPath('landing.png') });
  await link('portal-public:hero.howMany').click();
  await expect(figure).toBeVisible();
  await page.screenshot({ path: test.info().outputPath('figure.png'), fullPage: true });

  await box('portal-count:age').selectOption('50-99');
  await box('portal-count:district').fill('sata');
  await expect(text('portal-count:pickListed')).toBeVisible();
  await page.getByRole('option', { name: 'सातारा' }).click();
  await expect(text('portal-count:small')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.screenshot({ path: test.info().outputPath('small.png'), fullPage: true });

  await openAs(page, { mobileNumber: DEMO_LOGINS.unpaid, password: DEMO_PASSWORD }, '/payment');
  await expect(figure).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.screenshot({ path: test.info().outputPath('payment.png'), fullPage: true });

  await page.route('**/visitorCount', (route) =>
    route.fulfill({ json: { success: true, data: { atLeast: null } } }),
  );
  await page.goto('/how-many');
  await expect(page.locator('main')).toContainText(say('portal-count:askOffice'));
  expect(errors).toEqual([]);
  await page.close();
});
