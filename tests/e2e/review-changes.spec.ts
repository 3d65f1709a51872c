import { expect, type Page } from '@playwright/test';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { uploadSample } from '#api/testing/people.ts';
import { call, deskAt, openConsole } from './steps/desk.ts';
import { memberWhoIs, openAs } from './steps/shortcuts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

const pageOf = ({ id }: { id: string }) => `/admin/userInfo?id=${id}`;

const recordOf = async (page: Page, { id }: { id: string }) =>
  (await call(page.request, '/admin/user/get', { userId: id })).member;

async function change(member, group: string, fields: object) {
  const { userDetails } = await member.api.must('/user/info');
  const changed = { [group]: { ...userDetails[group], ...fields } };
  await member.api.must('/user/updateUser', { userDetails: changed });
}

/** The server takes the call, and the browser never hears. */
const loseAnswers = (page: Page, path: string, times: number) =>
  page.route(`**${path}`, (route) => route.fetch().then(() => route.abort()), { times });

test('what waits is shown to the member, and old beside new to the reviewer', async ({
  demo,
  page,
  browser,
  baseURL,
}) => {
  const member = await memberWhoIs(demo, 'approved');
  await change(member, 'personalDetails', { marriageStatus: 'Divorced' });
  await change(member, 'familyDetails', { motherMobileNumber: '9000000902' });
  const photos = [await uploadSample(member.api, 'profilePhoto')];
  await member.api.must('/user/updateUser', { photoDetails: { photos } });
  const she = visitorAt(await browser.newPage({ ...PHONE, baseURL }));
  await openAs(she.page, member, '/updateProfile');
  await expect(
    she.page.getByText('Marital status: Divorced (until then members see'),
  ).toBeVisible();
  await she.page.goto('/updatePhoto');
  await she.button('portal-photos:replaced.takeDown').click();
  await expect(she.text('portal-photos:replaced.text')).toHaveCount(0);

  const desk = deskAt(page);
  await openConsole(page, 'reviewer', '/admin/photos');
  await expect(async () => {
    await expect(desk.approve).toBeEnabled();
    if ((await desk.title.innerText()) !== member.fullName) await page.keyboard.press('s');
    expect(await desk.title.innerText()).toBe(member.fullName);
  }).toPass({ intervals: [0] });
  await expect(page.getByRole('deletion').last()).toContainText('00901');
  await expect(page.getByRole('insertion').last()).toContainText('00902');
  await expect(desk.approve).toBeEnabled();
  await page.keyboard.press('2');
  for (const key of ['r', '1', 'Enter']) await page.keyboard.press(key);
  await desk.button('Apply now').click();
  await expect(page.getByText('The decision has taken effect')).toBeVisible();
  expect(await recordOf(page, member)).toMatchObject({
    userDetails: { familyDetails: { motherMobileNumber: '9000000902' } },
    changeRejection: { fields: ['marriageStatus'] },
    photoDetails: { shownPhotos: photos },
  });

  await page.goto(pageOf(member));
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Remove a photo' }).click();
  await desk.dialog.getByRole('radio', { name: 'Photo 1' }).check({ force: true });
  await page.getByLabel('Reason, which the member reads').fill('It shows a phone number');
  // Locked on the server just as the form is sent, as another tab might do.
  await call(page.request, '/admin/lock');
  await desk.button('Remove the photo').click();
  await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
  await desk.button('Unlock').click();
  await expect(desk.dialog.getByRole('alert')).toContainText('Please try again');
  await expect(desk.dialog).not.toContainText('locked');
  await desk.button('Remove the photo').click();
  await expect(page.getByText('The photo is removed')).toBeVisible();
  expect((await recordOf(page, member)).photoDetails.shownPhotos).toEqual([]);

  await change(member, 'personalDetails', { managedBy: 'sibling' });
  await page.goto('/admin/candidates');
  await expect(page.getByRole('row').last()).toContainText(member.fullName);
  await she.page.close();
});

test('Undo outlives the page, and a lost answer is looked into', async ({ demo, page }) => {
  const member = await memberWhoIs(demo, 'submitted');
  await change(member, 'personalDetails', { managedBy: 'parent' });
  const desk = deskAt(page);
  await openConsole(page, 'reviewer', pageOf(member));
  await expect(page.getByText('cannot be approved until the candidate has agreed')).toBeVisible();

  await loseAnswers(page, '/admin/user/update', 1);
  await desk.approve.click();
  await page.getByRole('radio', { name: 'By phone' }).check();
  await desk.button('Record it and approve').click();
  await expect(page.getByText(`Approved: ${member.fullName}`)).toBeVisible();
  expect((await member.api.must('/user/info')).state).toBe('pending');

  await page.goto(pageOf(member));
  await expect(page.getByText(/Takes effect in \d+ s/)).toBeVisible();
  await loseAnswers(page, '/admin/review/undo', 1);
  await page.keyboard.press('u');
  await expect(page.getByText('The decision is undone')).toBeVisible();
  expect((await recordOf(page, member)).status).toBe('PENDING');

  await page.goto('/admin/review');
  await expect(desk.approve).toBeEnabled();
  const name = await desk.title.innerText();
  await loseAnswers(page, '/admin/user/update', 2);
  await page.keyboard.press('a');
  await expect(desk.dialog).toContainText(`It is not known whether your decision on ${name}`);
  await desk.button('Try again').click();
  await expect(desk.button('Apply now')).toBeVisible();
  await page.getByRole('link', { name: 'All members' }).click();
  await expect(desk.title).toHaveText('All members');
  await page.keyboard.press('u');
  await expect(page.getByText('The decision is undone')).toBeVisible();
});

test('a rejected member is led from her correction back to review', async ({ demo, page }) => {
  const member = await memberWhoIs(demo, 'submitted');
  const reviewer = await demo.staff(DEMO_LOGINS.reviewer);
  const ruling = { status: 'REJECT', reason: 'unsuitablePhoto', note: 'Too dark.\nToo far.' };
  await reviewer.must('/admin/user/update', { userId: member.id, ...ruling });
  await page.setViewportSize(PHONE.viewport);
  await page.context().addCookies([{ name: 'sobat_lang', value: 'mr', url: demo.url }]);
  const she = visitorAt(page, 'mr');
  await openAs(page, member, '/status');
  expect(await page.getByText('Too dark.').innerText()).toContain('Too dark.\nToo far.');

  await she.link('portal-status:rejected.editPictures').click();
  await expect(she.text('portal-photos:photos.notSent')).toBeVisible();
  await expect(she.text('portal-photos:photos.waiting')).toHaveCount(0);
  await she.button('portal-photos:edit.save').click();
  await expect(she.heading('portal-status:corrected.title')).toBeVisible();
  await expect(she.button('portal-status:rejected.resubmit')).toBeInViewport();

  await member.api.must('/user/consents/withdraw', { purpose: 'identityCheck' });
  await page.reload();
  await expect(she.text('portal-status:rejected.missing.document')).toBeVisible();
  await expect(she.button('portal-status:rejected.resubmit')).toHaveCount(0);
});
