import { rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { DAY } from '#shared/domain/calendar.ts';
import { makeBackup } from '#api/app/backup/nightly/make-backup.ts';
import { createNightlyBackups } from '#api/app/backup/nightly/schedule.ts';
import { member, PASSWORD, staffMember } from '#api/testing/people.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { expectSound } from './steps/checks.ts';

// The demo makes no backups, so this has a site of its own.
test('an owner is warned of a late backup, and downloads the last one', async ({ page }) => {
  const site = await startTestSite();
  try {
    site.app.config.nightlyBackup = true;
    await member(site, 'pending');
    await rm(path.join(site.app.config.dataDir, 'files/documents'), { recursive: true });
    await createNightlyBackups(site.app, (order) => makeBackup(order)).look();
    site.passTime(2 * DAY);
    const { token = '' } = await staffMember(site, 'owner');
    await page.context().addCookies([{ name: 'sobat_staff', value: token, url: site.url }]);

    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(`${site.url}/admin/home`);
    await expect(page.getByText(/The backup is late.*10 Mar 2027/)).toBeVisible();
    await page.getByRole('main').getByRole('link', { name: 'Backups' }).click();
    await expect(page.getByRole('heading', { name: 'Last backup' })).toBeVisible();
    await expect(page.getByText(/missing or damaged: 1/)).toBeVisible();
    await expectSound(page);

    await page.getByRole('button', { name: 'Download' }).click();
    const password = page.getByLabel('Your password', { exact: true });
    await password.fill('not the password');
    await password.press('Enter');
    await expect(password).toHaveAttribute('aria-invalid', 'true');
    await password.fill(PASSWORD);
    const [download] = await Promise.all([page.waitForEvent('download'), password.press('Enter')]);
    const kept = await stat(path.join(site.app.config.backupDir, download.suggestedFilename()));
    expect((await stat(await download.path())).size).toBe(kept.size);
  } finally {
    await page.close();
    await site.close();
  }
});
