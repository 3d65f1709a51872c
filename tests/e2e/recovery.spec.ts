import { test as base, expect } from '@playwright/test';
import { createCaller } from '#api/testing/caller.ts';
import { startSmtpServer } from '#api/testing/smtp-server.ts';
import { createSobat } from '#api/testing/sobat-process.ts';
import { logIn } from './steps/joining.ts';
import { inventPerson } from './steps/people.ts';
import { visitorAt, type Visitor } from './steps/visitor.ts';

const NEW_PASSWORD = 'jasmine after rain';

/** A real site, as the demo never sends mail over SMTP. */
const test = base.extend<{
  site: { url: string; smtp: Awaited<ReturnType<typeof startSmtpServer>> };
}>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async site({}, provide) {
    const smtp = await startSmtpServer();
    const sobat = await createSobat({
      SMTP_URL: smtp.url,
      MAIL_FROM: 'office@example.com',
    });
    try {
      const init = await sobat.run(['init', '--name', 'Test Owner', '--mobile', '9000000001']);
      expect(init.code, init.stderr).toBe(0);
      await provide({ url: (await sobat.start(['serve'])).url, smtp });
    } finally {
      await sobat.close();
      await smtp.close();
    }
  },
  baseURL: ({ site }, provide) => provide(site.url),
});

async function setPassword(she: Visitor, password: string) {
  await she.field('portal-recovery:password.new').fill(password);
  await she.field('portal-recovery:password.confirm').fill(password);
  await she.button('portal-recovery:password.submit').click();
}

for (const way of ['code', 'link']) {
  test(`a forgotten password is reset with the ${way} that arrives over SMTP`, async ({
    page,
    site,
  }) => {
    const { mobileNumber, email, password } = inventPerson();
    const api = createCaller(site.url);
    const { token } = await api.must('/user/create', { mobileNumber, email, password });
    const she = visitorAt(page);
    const recoveryMail = () =>
      site.smtp.received.find(
        ({ recipients, mail }) => recipients.includes(email) && /^Code: /m.test(mail.text!),
      )?.mail.text;

    await page.goto('/auth');
    await she.link('portal-auth:login.forgot').click();
    await she.field('portal-recovery:email.label').fill(email.toUpperCase());
    await she.button('portal-recovery:email.submit').click();
    await expect.poll(recoveryMail).toBeTruthy();
    const code = /^Code: (\d{6})$/m.exec(recoveryMail()!)![1];
    const link = /\/PassWordVerification#\S+/.exec(recoveryMail()!)![0];

    if (way === 'code') {
      const codeField = page.getByLabel(
        she.t('portal-recovery:code.label', { digits: code.length }),
      );
      await codeField.fill(code.replace(/^\d/, (digit) => String((Number(digit) + 1) % 10)));
      await codeField.press('Enter');
      await expect(she.text('api-errors:code.OTP_INCORRECT')).toBeVisible();
      await codeField.fill(code);
      await codeField.press('Enter');
    } else await page.goto(link);
    await setPassword(she, NEW_PASSWORD);
    await expect(she.text('portal-recovery:password.done')).toBeVisible();
    await expect(page).toHaveURL('/auth');
    expect((await createCaller(site.url, token).call('/user/info')).status).toBe(401);

    await page.goto(link);
    await expect(she.heading('portal-recovery:confirm.failed')).toBeVisible();
    await expect(she.field('portal-recovery:password.new')).toBeHidden();

    await page.goto('/auth');
    await logIn(she, { mobileNumber, password });
    await expect(she.text('api-errors:code.WRONG_CREDENTIALS')).toBeVisible();
    await logIn(she, { mobileNumber, password: NEW_PASSWORD });
    await expect(page).toHaveURL(/\/payment$/);
  });
}
