import { expect, test } from '@playwright/test';
import { staffMember } from '#api/testing/people.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { expectSound } from './steps/checks.ts';

test('an owner learns that the SMS balance has run out, and sets the limits', async ({ page }) => {
  const site = await startTestSite();
  try {
    const owner = await staffMember(site, 'owner');
    const token = owner.token ?? '';
    await page.context().addCookies([{ name: 'sobat_staff', value: token, url: site.url }]);
    await page.goto(`${site.url}/dev/sms`);
    await page.getByLabel('Trouble to simulate').selectOption('No balance');
    await page.getByRole('button', { name: 'Apply' }).click();
    await expect.poll(site.sms.trouble).toBe('noBalance');
    await site.visitor.must('/user/sendCode', { mobileNumber: '9000500001' });
    await site.runJobs();

    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(`${site.url}/admin/home`);
    await page.getByRole('banner').getByRole('link', { name: /SMS/ }).click();
    await expect(page.getByText(/could not be sent.*balance/)).toBeVisible();
    await expect(page.getByRole('row', { name: /Code.*0001.*balance/ })).toBeVisible();

    await page.getByRole('button', { name: 'Change limits' }).click();
    const dialog = page.getByRole('dialog');
    await owner.must('/admin/sms/save', { version: 0, dailyCap: 500, countries: ['Canada'] });
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog.getByText(/Another owner changed/)).toBeVisible();
    await expect(dialog.getByLabel('Daily cap')).toHaveValue('500');
    await dialog.getByLabel('Daily cap').fill('1');
    await dialog.getByLabel('Countries beside India').selectOption('Australia');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('India, Australia, Canada')).toBeVisible();
    await expect(page.getByText(/cap has been reached/)).toBeVisible();
    await expectSound(page);
    await page.setViewportSize({ width: 360, height: 800 });
    await page.context().addCookies([{ name: 'sobat_lang', value: 'mr', url: site.url }]);
    await page.reload();
    await page.getByText('0001').waitFor();
  } finally {
    await page.close();
    await site.close();
  }
});
