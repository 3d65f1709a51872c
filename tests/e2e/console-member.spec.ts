import { expect, type Page } from '@playwright/test';
import { DEMO_LOGINS } from '#api/demo/seed/logins.ts';
import { call, deskAt, openConsole, requestsTo } from './steps/desk.ts';
import { inventPerson } from './steps/people.ts';
import { decide, memberWhoIs } from './steps/shortcuts.ts';
import { test, type Demo } from './support/test.ts';

const pageOf = ({ id }: { id: string }) => `/admin/userInfo?id=${id}`;

async function recordOf(demo: Demo, { id }: { id: string }) {
  const owner = await demo.staff(DEMO_LOGINS.owner);
  return (await owner.must('/admin/user/get', { userId: id })).member;
}

async function chooseFromMore(page: Page, item: string) {
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('support sees no document and no decision, and can note a call', async ({ demo, page }) => {
  const member = await memberWhoIs(demo, 'submitted');
  const { adharCard } = (await recordOf(demo, member)).photoDetails;
  const fetched = requestsTo(page, adharCard);
  const decisions = requestsTo(page, '/admin/user/update');
  const desk = deskAt(page);
  await openConsole(page, 'support', pageOf(member));

  await expect(desk.title).toHaveText(member.fullName);
  await page.keyboard.press('a');
  await page.keyboard.press('r');
  const edit = page.getByRole('link', { name: 'Edit' });
  for (const absent of [desk.document, desk.approve, desk.reject, desk.dialog, edit])
    await expect(absent).toHaveCount(0);

  await page.getByLabel('Note for staff').fill('<b>Father</b> will ring on Monday');
  await desk.button('Add note').click();
  await expect(page.getByText('Note: “<b>Father</b> will ring on Monday”')).toBeVisible();
  await desk.button('Confirm by phone').click();
  await desk.button('Yes, record it').click();
  const history = page.getByRole('region', { name: 'History' });
  await expect(history.getByRole('listitem').first()).toContainText('Confirmed by phone');

  const { mobileNumber, email, password } = inventPerson();
  const undeclared = await call(page.request, '/user/create', { mobileNumber, email, password });
  await page.goto(pageOf(undeclared));
  await expect(page.getByText('No consent yet: Joining to marry')).toBeVisible();

  await page.goto('/admin/review');
  await expect(desk.title).toHaveText('This page is not for your role');
  expect([...fetched, ...decisions]).toEqual([]);
});

test('a decision returns to the list, and can be undone from there', async ({ demo, page }) => {
  const member = await memberWhoIs(demo, 'submitted');
  const desk = deskAt(page);
  await openConsole(page, 'reviewer', '/admin/pendingUsers');
  await page.getByRole('searchbox').fill(member.mobileNumber);
  await page.keyboard.press('Enter');
  const row = page.getByRole('link', { name: member.fullName });
  await expect(page.getByRole('row')).toHaveCount(2);
  await row.click();

  await expect(page.getByText('did not say which kind of document')).toBeVisible();
  await desk.approve.click();
  await expect(page.getByText('User updated successfully')).toBeVisible();
  await expect(page).toHaveURL(/pendingUsers/);
  await expect(row).toHaveCount(0);
  expect((await recordOf(demo, member)).status).toBe('ACTIVE');

  await desk.button('Undo').click();
  await expect(row).toBeVisible();
  expect((await recordOf(demo, member)).status).toBe('PENDING');
});

test('a resubmission shows what changed, and a later change stops the decision', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'submitted');
  const { personalDetails } = (await recordOf(demo, member)).userDetails;
  const rename = (firstName: string) =>
    member.api.must('/user/updateUser', {
      userDetails: { personalDetails: { ...personalDetails, firstName } },
    });
  await decide(demo, member, 'REJECT', 'nameDiffers');
  await rename('Mrunalini');
  const desk = deskAt(page);
  await openConsole(page, 'reviewer', pageOf(member));

  await expect(page.getByText('The name differs from the document')).toBeVisible();
  await expect(page.getByText('First name: Mrunal → Mrunalini')).toBeVisible();

  await rename('Manasi');
  await desk.approve.click();
  const refusal = page.getByRole('alert').filter({ hasText: 'Your decision was not saved' });
  await expect(refusal).toBeVisible();
  await expect(desk.title).toHaveText(`Manasi ${member.lastName}`);
  expect((await recordOf(demo, member)).status).toBe('PENDING');
});

test('an edit needs a reason, and keeps what the member changed meanwhile', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'approved');
  const { addressDetails } = (await recordOf(demo, member)).userDetails;
  const desk = deskAt(page);
  await openConsole(page, 'reviewer', pageOf(member));
  await page.getByRole('link', { name: 'Edit' }).click();

  await page.getByLabel('Taluka', { exact: true }).fill('Mulshi');
  await desk.button('Save').click();
  await expect(page.getByLabel('Reason for the change')).toBeFocused();
  await page.keyboard.type('Asked on the phone');

  await member.api.must('/user/updateUser', {
    userDetails: { addressDetails: { ...addressDetails, address: '4 Neem Road' } },
  });
  await desk.button('Save').click();
  await expect(page.getByRole('alert')).toContainText('changed while you were editing');
  await desk.button('Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await page.getByRole('link', { name: "Open the member's page" }).click();

  const { status, userDetails } = await recordOf(demo, member);
  expect(status).toBe('ACTIVE');
  expect(userDetails.addressDetails).toMatchObject({ taluka: 'Mulshi', address: '4 Neem Road' });
  await desk.button('History').click();
  await expect(page.getByText('Details edited: Taluka · “Asked on the phone”')).toBeVisible();
});

test('an owner corrects an email, releases and replaces a number, and deletes', async ({
  demo,
  page,
}) => {
  const member = await memberWhoIs(demo, 'paid');
  const { email, mobileNumber } = inventPerson();
  const desk = deskAt(page);
  await openConsole(page, 'owner', pageOf(member));

  await chooseFromMore(page, 'Change email');
  await page.getByLabel('New email').fill(email);
  await page.getByLabel('Reason').fill('Mistyped');
  await desk.button('Save').click();
  await expect(page.getByText(`Email changed: ${member.email} → ${email}`)).toBeVisible();

  await chooseFromMore(page, 'Release the number');
  await page.getByLabel('Reason').fill('Belongs to a caller');
  await desk.button('Release the number').click();
  await expect(page.getByText('Released', { exact: true })).toBeVisible();

  await chooseFromMore(page, 'Change mobile number');
  await page.getByLabel('New mobile number').fill(DEMO_LOGINS.man);
  await page.getByLabel('Reason').fill('Her own number');
  await desk.button('Save').click();
  await expect(desk.dialog.getByRole('alert')).toContainText(/already/i);
  await page.getByLabel('New mobile number').fill(mobileNumber);
  await desk.button('Save').click();
  await expect(page.locator(`a[href="tel:+91${mobileNumber}"]`)).toBeVisible();

  await chooseFromMore(page, 'Delete member');
  await desk.button('Delete member').click();
  await expect(page).toHaveURL('/admin/members');
  await page.goto(pageOf(member));
  await expect(desk.title).toHaveText('No such member');
});

test('a report ends in a suspension, and the appeal lifts it', async ({ demo, page }) => {
  const [member, reporter] = await Promise.all([
    memberWhoIs(demo, 'approved'),
    memberWhoIs(demo, 'approved', inventPerson('Male')),
  ]);
  const description = 'She asked me for money for a ticket.';
  await reporter.api.must('/report/create', {
    reportedUserId: member.id,
    category: 'asksForMoney',
    description,
  });
  const desk = deskAt(page);
  const report = page.getByRole('region', { name: 'The chosen report' });
  await openConsole(page, 'reviewer', `/admin/reports?userId=${member.id}`);

  for (const text of [description, '35 hours left', reporter.fullName])
    await expect(report).toContainText(text);
  await page.keyboard.press('s');
  await desk.dialog.getByRole('button', { name: 'Suspend' }).click();
  await expect(desk.dialog.getByRole('alert')).toHaveText('This field is required');
  await page.getByLabel('Note to the member').fill('Members may not ask for money.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('No report is waiting')).toBeVisible();
  expect((await member.api.must('/user/info')).suspension.reason).toBe(
    'Members may not ask for money.',
  );

  await member.api.must('/user/appeal', { description: 'My cousin used my phone.' });
  await page.reload();
  await expect(report).toContainText('My cousin used my phone.');
  await expect(page.getByRole('region', { name: 'Other reports' })).toContainText(description);
  await desk.button('Lift the suspension').click();
  await desk.dialog.getByRole('button', { name: 'Lift the suspension' }).click();
  await expect(page.getByText('No report is waiting')).toBeVisible();
  expect((await recordOf(demo, member)).state).toBe('active');
});
