import { expect, type Page } from '@playwright/test';
import { DEMO_LOGINS } from '#api/demo/seed/logins.ts';
import { errorsOn, expectAccessible, expectNoSidewaysScroll } from './steps/checks.ts';
import { chooseFile } from './steps/joining.ts';
import { demoLogin, inventPerson, portraitOf } from './steps/people.ts';
import { openAs } from './steps/shortcuts.ts';
import { untranslatedIn } from './steps/texts.ts';
import { PHONE, visitorAt } from './steps/visitor.ts';
import { expectAwake } from './steps/waking.ts';
import { test } from './support/test.ts';

const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** axe is slow and reads no language, so it runs once at each size. */
const SETTINGS = [
  { language: 'mr', screen: PHONE, axe: false },
  { language: 'hi', screen: PHONE, axe: true },
  { language: 'en', screen: PHONE, axe: false },
  { language: 'en', screen: DESKTOP, axe: true },
] as const;

for (const { language, screen, axe } of SETTINGS) {
  test.describe(`in ${language} at ${screen.viewport.width} px`, () => {
    test.use({ ...screen, locale: `${language}-IN` });

    async function expectSound(page: Page) {
      await expectAwake(page);
      await expect(page.getByRole('heading', { level: 1, includeHidden: true })).toHaveCount(1);
      await expect(
        page.locator('[class*=skeleton], [class*=spinner], [aria-busy=true]'),
      ).toHaveCount(0);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      expect.soft(untranslatedIn(await page.locator('body').innerText()), page.url()).toEqual([]);
      await expectNoSidewaysScroll(page);
      if (axe) await expectAccessible(page);
    }

    async function expectSoundAt(page: Page, ...paths: string[]) {
      for (const path of paths) {
        await page.goto(path);
        await expectSound(page);
        await expect(page).toHaveURL(path);
      }
    }

    test("a visitor's pages", async ({ page, demo }) => {
      const visitor = visitorAt(page, language);
      const errors = errorsOn(page);
      await expectSoundAt(
        page,
        '/',
        '/about',
        '/contact',
        '/terms',
        '/privacy_policy',
        '/refund_policy',
      );
      await expectSoundAt(
        page,
        '/auth',
        '/auth?tab=signup',
        '/payment-failed',
        '/how-many',
        '/confirm-email',
        '/complaint',
        '/candidate',
        '/welcome',
        '/hand-over',
        '/unsubscribe',
        '/shared-biodata',
        '/introductions',
        '/emailVerification',
      );
      const { email } = await (await demo.member(DEMO_LOGINS.woman)).must('/user/info');
      await visitor.field('portal-recovery:email.label').fill(email);
      await visitor.button('portal-recovery:email.submit').click();
      await expect(visitor.heading('portal-recovery:code.title')).toBeVisible();
      await expectSound(page);
      const mailedLink = async () =>
        /\/PassWordVerification#\S+/.exec((await demo.mailTo(email))[0]?.text ?? '')?.[0];
      await expect.poll(mailedLink).toBeTruthy();
      await page.goto((await mailedLink())!);
      await expect(visitor.heading('portal-recovery:password.title')).toBeVisible();
      await expectSound(page);
      await expectSoundAt(page, '/no-such-page');
      expect(errors).toEqual([]);
    });

    test("a new member's pages", async ({ page }) => {
      const she = visitorAt(page, language);
      const errors = errorsOn(page);
      await openAs(page, demoLogin('unpaid'), '/payment');
      await expectSound(page);

      await openAs(page, demoLogin('needsPhotos'), '/validate');
      await expectSound(page);
      const steps = [
        'personalDetails',
        'basicDetails',
        'familyDetails',
        'partnerpreferences',
        'addressDetails',
      ];
      await expectSoundAt(page, ...steps.map((step) => `/userdetails?step=${step}`));
      await she.field('fields:address').fill('');
      await she.field('fields:district').click();
      await expect(page.getByRole('listbox')).toBeVisible();
      await expectSound(page);
      await expectSoundAt(page, '/preview', '/photoUpload');
      await chooseFile(
        she,
        she.button('portal-photos:photos.add'),
        await portraitOf(inventPerson()),
      );
      await expect(she.dialog).toBeVisible();
      await expectSound(page);
      expect(errors).toEqual([]);
    });

    test('the pages of members who have joined', async ({ page }) => {
      const he = visitorAt(page, language);
      const errors = errorsOn(page);
      const expectSoundDialog = async (button: string) => {
        await he.button(button).click();
        await expect(he.dialog).toBeVisible();
        await expectSound(page);
        await page.keyboard.press('Escape');
      };

      await openAs(page, demoLogin('man'), '/home?age=18-60&state=Maharashtra');
      await expectSound(page);
      await expectSoundDialog('portal-search:filters');
      await he.cards.getByRole('button', { pressed: false }).first().click();
      await expect(he.text('portal-card:favourite.added')).toBeVisible();
      await expectSoundAt(
        page,
        '/favorite',
        (await he.cards.getByRole('link').first().getAttribute('href'))!,
      );
      await expectSoundDialog('portal-profile:call');
      await expectSoundDialog('portal-profile:report.title');
      await expectSoundAt(
        page,
        '/home?city=Nowhere',
        '/updateProfile',
        '/updatePhoto',
        '/change',
        '/account',
      );
      await expectSoundDialog('portal-account:delete.title');

      for (const [who, path] of [
        ['pending', '/home'],
        ['rejected', '/status'],
        ['suspended', '/status'],
        ['lapsed', '/account'],
      ] as const) {
        await openAs(page, demoLogin(who), path);
        await expectSound(page);
      }
      expect(errors).toEqual([]);
    });

    test('the pages from browsing to a match', async ({ page, demo }) => {
      const errors = errorsOn(page);
      const api = await demo.member(demoLogin('man').mobileNumber);
      const { conversations } = await api.must('/user/conversations');
      const { userData } = await api.must('/user/getProfile');
      const { payments } = await api.must('/user/payments');

      await openAs(page, demoLogin('man'), '/matches');
      await expectSound(page);
      await expectSoundAt(
        page,
        '/preferences',
        '/interests',
        '/messages',
        `/messages?with=${conversations[0].profile.id}`,
        '/notifications',
        '/visitors',
        '/past-contacts',
        '/not-interested',
        '/biodata',
        `/compare?id=${userData[0].id}&id=${userData[1].id}`,
        '/consents',
        '/notices',
        '/receipts',
        `/receipt?${new URLSearchParams({ number: payments[0].receiptNumber })}`,
      );
      await api.must('/user/married');
      await expectSoundAt(page, '/married');
      expect(errors).toEqual([]);
    });
  });
}
