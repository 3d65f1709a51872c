import { expect } from '@playwright/test';
import { cutOff, heicPhoto, noise, pdf, phonePhoto } from '#api/documents/testing/samples.ts';
import { blackShare } from '#api/documents/testing/inspect.ts';
import {
  MISPRINTED_NUMBER,
  samplePicture,
  sampleSheet,
} from '#api/documents/testing/sample-card.ts';
import { MAX_PHOTOS } from '#shared/domain/uploads.ts';
import { expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { deskAt, openConsole } from './steps/desk.ts';
import { chooseAndCrop, chooseFile, ownPhoto, sizeOf } from './steps/joining.ts';
import { fileOf, portraitOf } from './steps/people.ts';
import { memberWhoIs, openAs, upload } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

const MEGABYTE = 1024 * 1024;
/** Reading a document takes seconds, and many more on a busy machine. */
const SLOW = { timeout: 90_000 };

test.use(PHONE);

test('a 12 MB camera picture is shrunk and accepted, as photo and as document', async ({
  demo,
  page,
}) => {
  const huge = fileOf(
    'IMG_0001.JPEG',
    'image/jpeg',
    await noise(4000, 3000).jpeg({ quality: 94 }).toBuffer(),
  );
  expect(huge.buffer.length).toBeGreaterThan(12 * MEGABYTE);
  const she = visitorAt(page);
  await openAs(page, await memberWhoIs(demo, 'described'), '/home');

  await she.button('portal-photos:first.submit').click();
  await expect(she.text('portal-photos:photos.missing')).toBeVisible();
  await expect(she.text('portal-photos:document.missing')).toBeVisible();

  await chooseAndCrop(she, she.button('portal-photos:camera').first(), huge);
  await sizeOf(ownPhoto(she, 1));
  await chooseAndCrop(she, she.button('portal-photos:document.choose').first(), huge);
  await she.button('portal-photos:cover.nothingShows').click(SLOW);
  await expect(she.text('portal-photos:masking.covered')).toBeVisible();
  await page.reload();
  await expect(she.text('portal-onboarding:draftKept')).toBeVisible();
  await she.button('portal-photos:first.submit').click();
  await expect(she.text('portal-search:notice.waitingTitle')).toBeVisible();
});

test('an upload survives a dropped connection, and odd files are judged by content', async ({
  demo,
  page,
  context,
}) => {
  const she = visitorAt(page);
  const add = page.getByRole('button', { name: /^(Choose a|Add another) photo$/ });
  await openAs(page, await memberWhoIs(demo, 'described'), '/photoUpload');

  await chooseFile(she, add, fileOf('sideways.jpg', 'image/jpeg', await phonePhoto()));
  await context.setOffline(true);
  await she.button('portal-photos:crop.whole').click();
  await expect(she.text('ui:failure.offline')).toBeVisible();
  await context.setOffline(false);
  await she.button('ui:retry').click();
  const stored = (await ownPhoto(she, 1).getAttribute('src'))!.split('?')[0];
  await ownPhoto(she, 1).evaluate((img: HTMLImageElement, src) => (img.src = src), stored);
  await expect.poll(() => sizeOf(ownPhoto(she, 1))).toEqual([600, 800]);

  await chooseFile(she, add, fileOf('iphone.heic', 'image/heic', await heicPhoto()));
  await sizeOf(ownPhoto(she, 2));

  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="600" height="800"/>');
  const tiny = fileOf('tiny.png', 'image/png', await noise(40, 40).png().toBuffer());
  await chooseFile(she, add, tiny);
  await expect(she.text('portal-photos:tooSmall', { side: 96 })).toBeVisible();

  const refusals = [
    [fileOf('drawing.svg', 'image/svg+xml', svg), 'api-errors:code.FILE_TYPE_UNSUPPORTED'],
    [fileOf('half.jpg', 'image/jpeg', cutOff(await phonePhoto())), 'api-errors:code.FILE_CORRUPT'],
    [
      fileOf('big.heic', 'image/heic', Buffer.alloc(6 * MEGABYTE)),
      'portal-photos:tooLarge.profilePhoto',
    ],
  ] as const;
  for (const [file, message] of refusals) {
    await chooseFile(she, add, file);
    await expect(she.text(message)).toBeVisible();
  }
});

test('a locked PDF opens with the password that the member gives', async ({ demo, page }) => {
  const she = visitorAt(page);
  const front = she.group('portal-photos:document.front');
  const password = she.field('portal-photos:locked.password');
  await openAs(page, await memberWhoIs(demo, 'described'), '/photoUpload');

  const locked = fileOf('card.pdf', 'application/pdf', await pdf({ password: 'OPEN2001' }));
  await chooseFile(she, she.button('portal-photos:document.choose', front), locked);
  await password.fill('OPEN2000');
  await password.press('Enter');
  await expect(she.text('portal-photos:locked.wrong')).toBeVisible();
  await password.fill('OPEN2001');
  await password.press('Enter');
  await expect(front.getByRole('img')).toBeVisible(SLOW);
  await sizeOf(front.getByRole('img'));

  await she.button('portal-photos:remove', front).click();
  await expect(front.getByRole('img')).toHaveCount(0);
});

test('new photos wait for review, with the chosen one first', async ({ demo, page }) => {
  const member = await memberWhoIs(demo, 'approved');
  const photos = [(await member.api.must('/user/info')).photoDetails.profilePhoto];
  while (photos.length < MAX_PHOTOS - 1)
    photos.push(
      await upload(member.api, 'profilePhoto', await portraitOf(member, photos.length + 1)),
    );
  await member.api.must('/user/updateUser', { photoDetails: { photos } });
  const she = visitorAt(page);
  await openAs(page, member, '/updatePhoto');
  await expect(she.text('portal-photos:photos.waiting')).toHaveCount(4);

  await chooseAndCrop(
    she,
    she.button('portal-photos:photos.addAnother'),
    await portraitOf(member, 9),
  );
  await expect(she.text('portal-photos:photos.full')).toBeVisible();
  const newest = (await ownPhoto(she, 6).getAttribute('src'))!.split('?')[0];
  await she.button('portal-photos:photos.makeMain').last().click();
  await page
    .getByRole('button', { name: she.t('portal-photos:photos.remove', { number: 3 }) })
    .click();
  await she.radio('portal-photos:visibility.onRequest').check();
  await she.button('portal-photos:edit.save').click();
  await expect(page).toHaveURL(/\/home$/);

  expect(await member.api.must('/user/info')).toMatchObject({
    status: 'ACTIVE',
    photoVisibility: 'onRequest',
    photoDetails: {
      photos: [newest, ...photos.toSpliced(1, 1)].map((url) => ({ url })),
      shownPhotos: [photos[0]],
    },
  });
});

test('a doubtful number is covered by the member, and then by a reviewer', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'submitted');
  const she = visitorAt(page);
  const card = await samplePicture(sampleSheet({ number: MISPRINTED_NUMBER }));
  const blackAt = async (...points: [number, number][]) => {
    const { photoDetails } = await member.api.must('/user/info');
    const image = Buffer.from(
      await (await member.api.request(photoDetails.adharCard)).arrayBuffer(),
    );
    return Promise.all(points.map(([x, y]) => blackShare(image, [{ x, y }])));
  };
  await openAs(page, member, '/updatePhoto');
  await she.button('portal-photos:document.replace').click();
  await chooseAndCrop(
    she,
    she.button('portal-photos:document.choose').first(),
    fileOf('card.jpg', 'image/jpeg', card.bytes),
  );

  await expect(she.heading('portal-photos:cover.title')).toBeVisible(SLOW);
  await sizeOf(she.dialog.getByRole('img'));
  const picture = she.group('masking:picture');
  const { width, height } = (await picture.boundingBox())!;
  await picture.tap({ position: { x: 0.75 * width, y: 0.3 * height } });
  await she.button('masking:add').press('Enter');
  for (const key of Array(4).fill('ArrowDown')) await page.keyboard.press(key);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await she.button('portal-photos:cover.save').click();
  await expect(she.text('portal-photos:masking.covered')).toBeVisible();
  await she.button('portal-photos:edit.save').click();
  await expect(page).toHaveURL(/\/home$/);
  expect(await blackAt([0.75, 0.3], [0.5, 0.66], [0.5, 0.5], [0.1, 0.1])).toEqual([1, 1, 0, 0]);

  await page.setViewportSize({ width: 1280, height: 800 });
  await openConsole(page, 'reviewer', `/admin/userInfo?id=${member.id}`);
  await expect(she.text('console-masking:flag.covered')).toBeVisible();
  await she.button('console-masking:look').click();
  const sheet = picture.locator('canvas').locator('..');
  await sheet.hover({ position: { x: 10, y: 10 } });
  await page.mouse.down();
  await sheet.hover({ position: { x: 160, y: 90 } });
  await page.mouse.up();
  await expectAccessible(page);
  await she.button('console-masking:save').click();
  await expect(she.text('console-masking:flag.covered')).toHaveCount(0);
  await expect(deskAt(page).document).toBeVisible();
  expect(await blackAt([0.75, 0.3], [0.1, 0.1])).toEqual([1, 1]);
});
