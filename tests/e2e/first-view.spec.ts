import { expect } from '@playwright/test';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { errorsOn } from './steps/checks.ts';
import { textsIn } from './steps/texts.ts';
import { test } from './support/test.ts';

const HOSTILE = '</script><b>$& %%name%%';

const logIn = (request, mobileNumber) =>
  request.post('/api/user/login', {
    data: { mobileNumber, password: DEMO_PASSWORD },
    failOnStatusCode: true,
  });
const cardIds = (html) => [...html.matchAll(/data-profile="(\w+)"/g)].map(([, id]) => id);

test('each member gets their own cards in the page itself, and nobody else gets any', async ({
  demo,
  request,
}) => {
  const ask = (token, language, query = '') =>
    request.get(`/home${query}`, {
      headers: { Cookie: `sobat_member=${token}; sobat_lang=${language}` },
    });
  const people = [await demo.member(DEMO_LOGINS.man), await demo.member(DEMO_LOGINS.woman)];

  // All at once, because one renderer serves them all.
  const asked = people.flatMap((person) =>
    LANGUAGES.map(async (language) => {
      const page = await ask(person.token, language, '?age=24-40');
      const html = await page.text();
      const { userData } = await person.must('/user/getProfile', { age: '24-40' });
      expect(cardIds(html)).toEqual(userData.map(({ id }) => id));
      expect(cardIds(html)).toHaveLength(10);
      expect(html).toContain(`<h1>${textsIn(language)('portal-search:title')}</h1>`);
      expect(page.headers()['cache-control']).toBe('no-store');
    }),
  );
  await Promise.all(asked);

  const [he] = people;
  const suspended = await demo.member('9000000018');
  const owner = await demo.staff(DEMO_LOGINS.owner);
  const refused = [
    await ask(suspended.token, 'en'),
    await ask(owner.token, 'en'),
    await ask(he.token, 'en', '?age=nonsense'),
    await he.must('/user/logout').then(() => ask(he.token, 'en')),
  ];
  for (const page of refused) {
    expect(await page.text()).toContain('data-frame');
    expect(cardIds(await page.text())).toEqual([]);
  }
});

test('the scripts take those cards over without asking again, and text stays text', async ({
  page,
  demo,
}) => {
  const she = await demo.member(DEMO_LOGINS.woman);
  const { profileNumber, userDetails } = await she.must('/user/info');
  await she.must('/user/updateUser', {
    userDetails: { basicDetails: { ...userDetails.basicDetails, occupation: HOSTILE } },
  });
  const errors = errorsOn(page);
  const searches = [];
  page.on('request', (request) => request.url().endsWith('/getProfile') && searches.push(request));
  await logIn(page.request, DEMO_LOGINS.man);

  await page.goto(`/home?fullName=${profileNumber}`);
  const heart = page.getByRole('article').getByRole('button', { name: /^Favourite/ });
  const before = await heart.getAttribute('aria-pressed');
  await heart.click();
  await expect(heart).not.toHaveAttribute('aria-pressed', before);
  await expect(page.getByRole('article')).toContainText(HOSTILE);
  expect(searches).toEqual([]);
  expect(errors).toEqual([]);
});
