import { expect } from '@playwright/test';
import { errorsOn } from './steps/checks.ts';
import { findByNameAgeAndIncome, revealNumber } from './steps/finding.ts';
import { fillInDetails, logIn, signUpAndPay, uploadAndSubmit } from './steps/joining.ts';
import { DEMO_MAN, DEMO_REVIEWER, inventPerson } from './steps/people.ts';
import { visitorAt } from './steps/visitor.ts';
import { test } from './support/test.ts';

test.use({ demoRuns: 'asCommand' });

test('she joins, a reviewer approves, and he finds her number', async ({ page, browser }) => {
  const person = inventPerson();
  const she = visitorAt(page);
  const reviewer = visitorAt(await browser.newPage());
  const he = visitorAt(await browser.newPage());
  const errors = [she, reviewer, he].map((visitor) => errorsOn(visitor.page));

  await test.step('she signs up, pays, fills in her details and uploads', async () => {
    await page.goto('/');
    await signUpAndPay(she, person);
    await fillInDetails(she, person);
    await uploadAndSubmit(she, person);
  });

  await test.step('he cannot find her yet', async () => {
    await he.page.goto(`/home?fullName=${person.lastName}`);
    await logIn(he, DEMO_MAN);
    await expect(he.heading('portal-search:empty.title')).toBeVisible();
  });

  await test.step('the reviewer sees document and profile side by side, and approves', async () => {
    const { page: desk, t } = reviewer;
    await desk.goto('/admin');
    await reviewer.field('fields:mobileNumber').fill(DEMO_REVIEWER.mobileNumber);
    await reviewer.field('console-sign-in:password').fill(DEMO_REVIEWER.password);
    await reviewer.button('console-sign-in:submit').click();
    await desk.waitForURL(/\/admin\/\w+/);
    await desk.goto('/admin/pendingUsers');
    await desk.getByRole('searchbox').fill(person.lastName);
    await desk.getByRole('link', { name: person.fullName }).click();

    const document = desk.getByRole('img', {
      name: t('console-case:document.front', { name: person.fullName }),
    });
    const profile = desk.getByRole('region', { name: t('console-case:profile'), exact: true });
    await expect(document).toBeInViewport();
    await expect(profile.getByText(`05 Jan ${person.birthYear}`).first()).toBeInViewport();
    const [left, right] = [
      (await document.boundingBox())!,
      (await profile.boundingBox())!,
    ].toSorted((a, b) => a.x - b.x);
    expect(left.x + left.width).toBeLessThanOrEqual(right.x);

    await desk.getByRole('button', { name: t('console-case:approve') }).click();
    await reviewer.tick(reviewer.radio('review:agreedBy.phone'));
    await reviewer.button('console-case:candidate.confirm').click();
    await expect(desk.getByText('User updated successfully')).toBeVisible();
    await reviewer.button('console-case:applyNow').click();
    await expect(reviewer.text('console-case:applied')).toBeVisible();
  });

  await test.step('he finds her by name, age and income, and reveals her number', async () => {
    await he.page.goto('/home');
    await findByNameAgeAndIncome(he, person);
    for (const fact of ['₹7,50,000', '5′4″ (163 cm)', '06:30 pm', 'Maratha', 'Potter'])
      await expect(he.page.getByRole('definition').getByText(fact)).toBeVisible();
    await revealNumber(he, person);
  });

  await test.step('she sees that she is approved, and who has her number', async () => {
    await page.goto('/account');
    await expect(she.text('portal-account:status.state.active')).toBeVisible();
    await expect(page.locator('main a[href^="/details"]')).toHaveCount(1);
  });

  expect(errors.flat()).toEqual([]);
  await Promise.all([reviewer.page.close(), he.page.close()]);
});
