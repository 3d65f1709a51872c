import { expect, type Page } from '@playwright/test';
import { MARATHI_BIODATA, picturedBiodata } from './steps/biodatas.ts';
import { expectAccessible, expectSound } from './steps/checks.ts';
import { call, openConsole } from './steps/desk.ts';
import { chooseAndCrop, chooseFile, optOut, ownPhoto, sizeOf } from './steps/joining.ts';
import { documentOf, fileOf, portraitOf } from './steps/people.ts';
import { memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt, type Visitor } from './steps/visitor.ts';
import { test } from './support/test.ts';

const READ = '**/api/biodata/read';
const READING_TIME = { timeout: 120_000 };

/** Counts every press that the page feels from now on. */
async function tapsOn(page: Page) {
  const taps = { count: 0 };
  await page.exposeFunction('countTap', () => taps.count++);
  await page.evaluate("addEventListener('pointerdown', () => countTap(), true)");
  return taps;
}

async function paste(she: Visitor, text: string) {
  await she.press(she.button('reading:paste.open'));
  await she.page.keyboard.insertText(text);
}

const part = (she: Visitor, name: string) =>
  she.page.getByRole('region', { name: she.t(`portal-onboarding:biodata.${name}.title`) });

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pasted Marathi biodata is a profile waiting for review in ten taps', async ({
    demo,
    page,
    context,
  }) => {
    const member = await memberWhoIs(demo, 'paid');
    const she = visitorAt(page, 'mr');
    await context.addCookies([{ name: 'sobat_lang', value: 'mr', url: demo.url }]);
    await openAs(page, member, '/userdetails');
    await expect(she.heading('reading:offer')).toBeVisible();
    await expectSound(page);
    const taps = await tapsOn(page);

    await paste(she, MARATHI_BIODATA);
    // On a phone, pasting is a long press and a tap on its menu, which the page does not feel.
    taps.count += 2;
    await she.press(she.button('reading:paste.read'));
    await expect(part(she, 'read')).toContainText('१४/०२/१९९९');
    await expectSound(page);
    expect((await member.api.must('/user/info')).userDetails?.personalDetails).toBeUndefined();

    await she.tick(she.radio('choices:marriageStatus.Single'));
    await page.getByRole('button', { name: '90000 70114' }).last().click();
    await she.press(she.button('portal-onboarding:biodata.rest.tick'));
    await she.press(she.button('portal-onboarding:submit'));
    await expect(page).toHaveURL(/photoUpload/);
    // Agreeing to the identity check, which this member did at sign-up.
    taps.count += 1;

    const besidesUploads = taps.count;
    await chooseAndCrop(she, she.button('portal-photos:photos.add'), await portraitOf(member));
    await sizeOf(ownPhoto(she, 1));
    const front = she.group('portal-photos:document.front');
    const choose = she.button('portal-photos:document.choose', front);
    await chooseAndCrop(she, choose, await documentOf(member, 'front'));
    await front.getByRole('img').waitFor(READING_TIME);
    taps.count = besidesUploads;

    await she.press(she.button('portal-photos:first.submit'));
    await expect(she.text('portal-search:notice.waitingTitle')).toBeVisible();
    expect(taps.count).toBe(10);
    const { state, userDetails } = await member.api.must('/user/info');
    expect(state).toBe('pending');
    expect(userDetails).toMatchObject({
      personalDetails: { firstName: 'ऋतुजा', gender: 'Female', dateOfBirth: '1999-02-14' },
      basicDetails: { heightCm: 163, income: 336_000, weight: null },
      familyDetails: { fatherMobileNumber: '9000070114', motherMobileNumber: null },
      addressDetails: { pincode: '412803', state: 'Maharashtra' },
    });
    const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    expect(stored).not.toContain('घोरपडे');
  });

  test('a picture overwrites nothing, and its portrait is offered', async ({
    demo,
    page,
    browser,
  }) => {
    const member = await memberWhoIs(demo, 'paid');
    const she = visitorAt(page);
    const basicDetails = { education: 'B.Com', height: '160 cm', weight: 52 };
    await member.api.must('/user/updateUser', { userDetails: { basicDetails } });
    await openAs(page, member, '/userdetails');
    await she.type(she.field('fields:firstName'), 'Ketu');
    await she.type(she.field('fields:bornPlace'), 'Miraj');
    await chooseFile(she, she.button('reading:chooseFile'), await picturedBiodata(browser));

    const doubtful = part(she, 'doubtful');
    await expect(she.field('fields:education', doubtful)).toHaveValue('B.Com', READING_TIME);
    await expect(she.field('fields:firstName', doubtful)).toHaveValue('Ketu');
    await doubtful.getByRole('button', { name: 'Use “Ketaki”' }).click();
    await page.getByRole('button', { name: 'Change: Mother' }).click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type('Anju Ranade');

    await page.reload();
    await expect(she.field('fields:bornPlace')).toHaveValue('Miraj');
    await she.press(she.button('portal-onboarding:biodata.showOriginal'));
    await sizeOf(she.dialog.getByRole('img'));
    await expectSound(page);
    await page.keyboard.press('Escape');

    await she.press(she.button('portal-onboarding:submit'));
    await expect(page.locator(':focus')).toHaveAttribute('aria-invalid');
    await she.press(she.button('portal-onboarding:biodata.rest.tick'));
    await expect(optOut(she, 'caste', 'notSaying')).toBeChecked();
    await page.route('**/updateUser', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await she.press(she.button('portal-onboarding:submit'));
    await expect(she.text('ui:failure.unanswered')).toBeVisible();
    await she.press(she.button('portal-onboarding:submit'));

    await she.press(she.button('reading:portrait.use'));
    await she.press(she.button('portal-photos:crop.use'));
    await sizeOf(ownPhoto(she, 1));
    expect((await member.api.must('/user/info')).userDetails).toMatchObject({
      personalDetails: { firstName: 'Ketaki', bornPlace: 'Miraj', dateOfBirth: '1998-03-09' },
      basicDetails: { education: 'B.Com', weight: 52 },
      familyDetails: { motherName: 'Anju Ranade' },
      partnerpreferences: { PPAge: expect.stringMatching(/28\D+32/) },
    });
  });

  test('a reading that hangs or fails loses nothing, nor does one that meets another device', async ({
    demo,
    page,
  }) => {
    const member = await memberWhoIs(demo, 'paid');
    const she = visitorAt(page);
    const read = she.button('reading:paste.read');
    await openAs(page, member, '/userdetails');
    await she.press(she.button('reading:specimen'));

    await page.route(READ, () => {}, { times: 1 });
    await she.press(read);
    await expect(she.text('reading:waiting.reading')).toBeVisible();
    await expectSound(page);
    await she.press(she.button('ui:cancel'));
    await page.reload();
    const tooLarge = fileOf('biodata.pdf', 'application/pdf', Buffer.alloc(6 * 2 ** 20));
    await chooseFile(she, she.button('reading:chooseFile'), tooLarge);
    await expect(page.getByRole('alert')).toContainText('larger than 5 MB');
    await she.press(read);
    await expect(part(she, 'read')).toContainText('Ketaki');

    const basicDetails = { education: 'B.Com', height: '170 cm', weight: 52 };
    await member.api.must('/user/updateUser', { userDetails: { basicDetails } });
    await she.press(she.button('portal-onboarding:biodata.rest.tick'));
    await she.press(she.button('portal-onboarding:submit'));
    await expect(she.text('ui:collision.title')).toBeVisible();
    expect((await member.api.must('/user/info')).userDetails.basicDetails.heightCm).toBe(170);

    await she.press(she.button('portal-onboarding:biodata.forget'));
    await expect(she.heading('reading:offer')).toBeVisible();
    await expect(she.field('fields:firstName')).toHaveValue('');
  });
});

test('the counter fills its empty boxes from a biodata', async ({ page, browser }) => {
  const clerk = visitorAt(page);
  const firstName = clerk.field('fields:firstName');
  const phone = clerk.field('console-counter:phone.first');
  await openConsole(page, 'support', '/admin/counter');
  await clerk.type(clerk.field('fields:lastName'), 'Ranade-Joshi');

  await paste(clerk, MARATHI_BIODATA);
  await page.keyboard.press('Control+Enter');
  await expect(firstName).toHaveValue('ऋतुजा');
  await page.reload();
  await expect(phone).toHaveValue('90000 70114');
  await expect(clerk.group('reading:original.title')).toContainText('मुलीचा बायोडाटा');
  await clerk.press(clerk.button('console-counter:biodata.takeOut'));
  await expect(firstName).toHaveValue('');
  await expect(phone).toHaveValue('');

  await chooseFile(clerk, clerk.button('reading:chooseFile'), await picturedBiodata(browser));
  await expect(firstName).toHaveValue('Ketaki', READING_TIME);
  await expect(clerk.field('fields:lastName')).toHaveAccessibleDescription(/Use “Ranade”/);
  await clerk.tick(clerk.checkbox('reading:portrait.use'));
  await expectAccessible(page);
  await page.keyboard.press('Control+Enter');
  await expect(clerk.text('console-counter:outcome.saved')).toBeVisible();

  const userId = new URL(page.url()).searchParams.get('id');
  const { member } = await call(page.request, '/admin/user/get', { userId });
  expect(member.phones).toEqual(['9000070201']);
  expect(member.userDetails.personalDetails).toMatchObject({ lastName: 'Ranade-Joshi' });
  expect(JSON.stringify(member.userDetails)).not.toContain('घोरपडे');
  expect(member.photoDetails.photos).toHaveLength(1);
});
