import { expect, type Page } from '@playwright/test';
import { samplePicture, sampleSheet } from '#api/documents/testing/sample-card.ts';
import { picture } from '#api/documents/testing/samples.ts';
import { DAY } from '#shared/domain/calendar.ts';
import { openConsole } from './steps/desk.ts';
import { chooseAndCrop, ownPhoto, sizeOf } from './steps/joining.ts';
import { fileOf } from './steps/people.ts';
import { memberWhoIs, openAs, upload } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

async function expectAskedOnClosing(page: Page) {
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an upload waits for room, and neither a link nor a closing tab drops it', async ({
    demo,
    page,
    context,
  }) => {
    const member = await memberWhoIs(demo, 'described');
    const she = visitorAt(page);
    await context.clock.install();
    await openAs(page, member, '/photoUpload');
    const json = { success: false, code: 'UPLOADS_BUSY', data: { message: 'Busy' } };
    await page.route('**/api/upload', (route) => route.fulfill({ status: 429, json }));

    const photo = fileOf('me.jpg', 'image/jpeg', await picture().jpeg().toBuffer());
    await chooseAndCrop(she, she.button('portal-photos:photos.add'), photo);
    await expect(she.text('portal-photos:queued')).toBeVisible();
    await expectAskedOnClosing(page);

    await page.locator('footer a[href="/terms"]').click();
    await expect(she.heading('portal-photos:leaving.title')).toBeVisible();
    await she.button('ui:cancel', she.dialog).click();
    await expect(page).toHaveURL(/photoUpload/);

    await page.unroute('**/api/upload');
    await context.clock.fastForward(20_000);
    await sizeOf(ownPhoto(she, 1));
    await expectAskedOnClosing(page);

    // A phone closes tabs without asking.
    await page.close();
    const later = visitorAt(await context.newPage());
    await later.page.goto('/photoUpload');
    await sizeOf(ownPhoto(later, 1));
    await expect(later.text('portal-onboarding:draftKept')).toBeVisible();

    // By then the server has erased the file.
    await context.clock.setSystemTime(Date.now() + DAY);
    await later.page.reload();
    await expect(later.button('portal-photos:photos.add')).toBeVisible();
    await expect(ownPhoto(later, 1)).toHaveCount(0);
  });

  test('a link ends an upload once the member agrees', async ({ demo, page }) => {
    const she = visitorAt(page);
    await openAs(page, await memberWhoIs(demo, 'described'), '/photoUpload');
    await page.route('**/api/upload', () => undefined);
    const sent = page.waitForRequest('**/api/upload');
    const photo = fileOf('me.jpg', 'image/jpeg', await picture().jpeg().toBuffer());
    await chooseAndCrop(she, she.button('portal-photos:photos.add'), photo);
    await sent;

    await page.locator('footer a[href="/terms"]').click();
    await she.button('portal-photos:leaving.leave').click();
    await expect(page).toHaveURL(/terms/);
    await expect(she.dialog).toHaveCount(0);
  });
});

test('the black-out dialog shows the whole card at 1280×800', async ({ demo, page }) => {
  const member = await memberWhoIs(demo, 'submitted');
  const { bytes } = await samplePicture(sampleSheet({ number: '' }));
  const adharCard = await upload(member.api, 'document', fileOf('card.jpg', 'image/jpeg', bytes));
  await member.api.must('/user/updateUser', { photoDetails: { adharCard } });

  const reviewer = visitorAt(page);
  await page.setViewportSize({ width: 1280, height: 800 });
  await openConsole(page, 'reviewer', `/admin/userInfo?id=${member.id}`);
  await reviewer.button('console-masking:look').click();
  const card = reviewer.dialog.locator('canvas');
  await expect(card).toBeInViewport({ ratio: 0.99 });
  await expect(reviewer.button('masking:add')).toBeInViewport({ ratio: 0.99 });

  // Boxes are placed in shares of the sheet, so it must be the card's own size and shape.
  const [drawn, sheet] = [await card.boundingBox(), await card.locator('..').boundingBox()];
  expect(sheet!.width).toBeCloseTo(drawn!.width, 0);
  expect(drawn!.width / drawn!.height).toBeCloseTo(856 / 540, 1);
});
