import { test as base, expect, type Page } from '@playwright/test';
import { encode } from 'uqr';
import { finishCheckout, member, pay, staffMember } from '#api/testing/people.ts';
import { startTestSite, type TestSite } from '#api/testing/test-site.ts';
import { expectSound } from './steps/checks.ts';
import { call } from './steps/desk.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';

/** Not the demo, since these tests say when the simulator's late payments arrive. */
const test = base.extend<{ site: TestSite }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async site({}, provide) {
    const site = await startTestSite({
      OFFICE_UPI_ID: 'bureau@examplebank',
      LEGAL_NAME: 'Jog & Co',
    });
    await provide(site);
    await site.close();
  },
  baseURL: ({ site }, provide) => provide(site.url),
  async page({ page, site }, provide) {
    await page.clock.install({ time: site.app.now() });
    await provide(page);
  },
});
test.use(PHONE);

const logIn = (page: Page, { mobileNumber, password }: Record<string, unknown>) =>
  call(page.request, '/user/login', { mobileNumber, password });

test('the pages after a payment follow what became of it', async ({ page, site }) => {
  const she = visitorAt(page);
  await page.goto('/payment-failed');
  await expect(she.heading('portal-payment:failed.unknown')).toBeVisible();

  const asha = await member(site, 'unpaid');
  await logIn(page, asha);
  const first = await asha.must('/user/makePayment');
  site.simulator.misbehave((possible) => possible.find((fault) => fault === 'lateSuccess'));
  await finishCheckout(first.instrumentResponse.redirectInfo.url, 'success');
  site.simulator.misbehave(() => undefined);
  await page.goto(`/validate?order=${first.orderId}`);
  await expect(she.button('portal-payment:failed.retry')).toBeVisible();

  // She pays on another device, and then the bank confirms the first payment too.
  const { orderId } = (await pay(asha)).payment!;
  await site.simulator.catchUp();
  await page.clock.fastForward(20_000);
  await expect(she.heading('portal-payment:failed.paid')).toBeVisible();
  await expect(she.text('portal-payment:notDue.title')).toBeVisible();
  await expectSound(page);
  await page.goto(`/validate?order=${orderId}`);
  await expect(she.heading('portal-payment:outcome.paid')).toBeVisible();
  await expect(page.getByText(first.orderId)).toBeVisible();
});

test('the office is paid by a QR code or a copied ID, with a word to the ineligible', async ({
  page,
  context,
  site,
}) => {
  const asha = await member(site, 'active');
  const [{ orderId }] = (await asha.must('/user/payments')).payments;
  const owner = await staffMember(site, 'owner');
  await owner.must('/admin/payments/refund', { orderId, reason: 'ineligible' });
  const { profileNumber } = await asha.must('/user/info');
  site.app.config.gateway = null;
  await logIn(page, asha);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const she = visitorAt(page);
  await page.goto('/payment');

  await expect(she.text('portal-payment:pay.ineligibleText')).toBeVisible();
  await she.button('portal-payment:office.copy').click();
  await expect(she.text('portal-payment:office.copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('bureau@examplebank');
  await expect(page.locator('[href^="upi:"]')).toHaveCount(0);
  const request = `upi://pay?pa=bureau@examplebank&pn=Jog%20%26%20Co&am=701.00&cu=INR&tn=${profileNumber}`;
  const drawn = await page
    .getByRole('img', { name: /^UPI QR/ })
    .locator('path')
    .getAttribute('d');
  const squares = encode(request, { border: 4, ecc: 'M' }).data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `M${x} ${y}` : [])),
  );
  expect(drawn!.match(/M\d+ \d+/g)).toEqual(squares);
  await expectSound(page);
});

test('after five wrong codes the page points to the link, whoever the address is', async ({
  page,
  site,
}) => {
  const she = visitorAt(page);
  const asha = await member(site, 'unpaid');
  for (const email of ['nobody@example.com', asha.email]) {
    await page.goto('/emailVerification');
    await she.field('portal-recovery:email.label').fill(email);
    await she.button('portal-recovery:email.submit').click();
    await expect(she.heading('portal-recovery:code.title')).toBeVisible();
    const isRight = JSON.stringify(await site.mailTo(email)).includes('Code: 1111');
    await page.getByRole('textbox').fill(isRight ? '2222' : '1111');
    for (let guess = 1; guess <= 5; guess++) {
      await she.button('portal-recovery:code.submit').click();
      await page.waitForFunction((count) => history.state.usr.wrongCodes === count, guess);
      if (guess === 1) await expect(she.text('api-errors:code.OTP_INCORRECT')).toBeVisible();
    }
    await page.reload();
    await she.button('portal-recovery:code.resend').click();
    await expect(she.text('portal-recovery:code.resent', { email })).toBeVisible();
    await expect(she.text('portal-recovery:code.linkOnly')).toBeVisible();
    await expect(page.getByRole('textbox')).toHaveCount(0);
  }

  const [newest, replaced] = (await site.mailTo(asha.email)).flatMap(
    ({ text }) => /\/PassWordVerification#\S+/.exec(text) ?? [],
  );
  await page.goto(replaced!);
  await expect(she.heading('portal-recovery:confirm.failed')).toBeVisible();
  await expectSound(page);
  await page.goto(newest!);
  await expect(she.field('portal-recovery:password.new')).toBeVisible();
});
