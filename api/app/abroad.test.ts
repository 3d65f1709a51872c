import { expect } from 'vitest';
import { importFile } from '#api/features/import/testing.ts';
import { signedIn } from '#api/testing/acquaintances.ts';
import { man, member, newAccount, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';

const DALLAS = { country: 'USA', city: 'Dallas', state: 'Texas', pincode: '75201' };
const detailsOf = async (person) => (await person.must('/user/info')).userDetails;
const save = async (person, userDetails) =>
  (await person.must('/user/updateUser', { userDetails })).userDetails;

test('a number abroad signs up, signs in, is changed and is found by staff', async ({ site }) => {
  const account = { ...newAccount(), mobileNumber: '0044 7700 900123' };
  await site.visitor.must('/user/create', account);
  const again = { ...newAccount(), mobileNumber: '+44 (0)7700 900123' };
  expect((await site.visitor.call('/user/create', again)).status).toBe(409);
  const { token } = await site.visitor.must('/user/login', {
    ...account,
    mobileNumber: '+447700900123',
  });
  const he = site.as(token);
  expect((await he.must('/user/info')).mobileNumber).toBe('+447700900123');

  await he.must('/user/changeMobile', {
    mobileNumber: '+1 469 555 0142',
    password: account.password,
  });
  const owner = await staffMember(site, 'owner');
  for (const fullName of ['+1 469 555 0142', '(469) 555-0142', '+1 469']) {
    const { userData } = await owner.must('/admin/users', { fullName });
    expect(
      userData.map(({ mobileNumber }) => mobileNumber),
      fullName,
    ).toEqual(['+14695550142']);
  }
  const colleague = { name: 'Asha Rao', role: 'support', mobileNumber: '+61 491 570 156' };
  expect(JSON.stringify(await owner.must('/admin/staff/create', colleague))).toContain(
    '+61491570156',
  );
});

test('an address abroad needs no Indian parts, and one with no country is Indian', async ({
  site,
}) => {
  const he = await man(site, 'active');
  const dubai = { address: '4 Example Road', tempAddress: null, city: 'Dubai', country: 'दुबई' };
  expect((await save(he, { addressDetails: dubai })).addressDetails).toEqual({
    ...dubai,
    country: 'United Arab Emirates',
    pincode: null,
    taluka: null,
    district: null,
    state: null,
  });
  const she = await signedIn(site, 'Female');
  const [card] = (await she.must('/user/getProfile')).userData;
  expect(card.userDetails.addressDetails).toEqual({
    city: 'Dubai',
    country: 'United Arab Emirates',
  });
  expect((await he.must('/user/biodata')).facts).toMatchObject({
    residence: 'Dubai, United Arab Emirates',
    address: '4 Example Road',
  });

  const noCountry = { userDetails: { addressDetails: { ...dubai, country: undefined } } };
  expect(Object.keys((await he.call('/user/updateUser', noCountry)).fields)).toHaveLength(4);
  const { addressDetails } = sampleDetails();
  expect((await save(he, { addressDetails })).addressDetails).toEqual({
    ...addressDetails,
    country: null,
  });
});

test.for([
  ['5-8 lakh', 500_000, 'INR 500000-800000'],
  ['$120k', 10_000_000, 'USD 120000'],
])(
  'an income of %s outlives a client that saves what it read',
  async ([typed, income, incomeText], { site }) => {
    const she = await member(site, 'pending', { income: typed });
    const seen = await detailsOf(she);
    const { basicDetails } = seen;
    expect(basicDetails).toMatchObject({ income, incomeText });
    expect(await save(she, seen)).toEqual(seen);
    expect(await save(she, { basicDetails: { ...basicDetails, incomeText: undefined } })).toEqual(
      seen,
    );

    // The same figure, typed, replaces it. A second device that did not touch it leaves that alone.
    const plain = await save(she, { basicDetails: { ...basicDetails, income: `₹${income}` } });
    expect(plain.basicDetails).toEqual({ ...basicDetails, incomeText: undefined });
    await she.must('/user/updateUser', {
      userDetails: { basicDetails },
      seen: { userDetails: seen },
    });
    expect(await detailsOf(she)).toEqual(plain);
  },
);

test.for(['csv', 'xlsx'])(
  'a member abroad comes back from an export as %s',
  async (format, { site }) => {
    const he = await man(site, 'pending', { ...DALLAS, income: '100-120k USD' });
    const owner = await staffMember(site, 'owner');
    const move = (mobileNumber) =>
      he.must('/user/changeMobile', { mobileNumber, password: he.password });
    await move('+447700900123');
    const columns = ['fullName', 'mobileNumber', 'income', 'country', 'city', 'district', 'state'];
    const response = await owner.request('/api/admin/users/export', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'Accept-Language': 'mr' },
      body: JSON.stringify({ format, columns }),
    });
    const file = Buffer.from(await response.arrayBuffer());
    await move('+14695550142');

    expect(await importFile(site.app, file)).toMatchObject({ added: 1, rows: [] });
    const [imported] = (await owner.must('/admin/users', { fullName: '+447700900123' })).userData;
    expect(imported.importedDetails).toMatchObject({
      basicDetails: { incomeText: 'USD 100000-120000' },
      addressDetails: { country: 'United States', city: 'Dallas', state: 'Texas' },
    });
  },
);

test("a sheet's rows are each read by their own country", async ({ site }) => {
  const sheet = [
    'Name,Mobile,Income (lakhs),PIN,State,Country',
    'Om Rao,+1 469 555 0142,5-8,7302,NJ,USA',
    'Dev Rao,9000600001,6,411038,MH,',
  ];
  expect(await importFile(site.app, sheet.join('\n'))).toMatchObject({ added: 2, rows: [] });
  const { userData } = await (await staffMember(site, 'owner')).must('/admin/users');
  const byName = Object.fromEntries(
    userData.map(({ importedDetails: own }) => [own.personalDetails.firstName, own]),
  );
  expect(byName).toMatchObject({
    Om: {
      basicDetails: { incomeText: 'INR 500000-800000' },
      addressDetails: { pincode: '07302', state: 'NJ' },
    },
    Dev: { basicDetails: { income: 600_000 }, addressDetails: { state: 'Maharashtra' } },
  });
});

test("a birth's time zone places the Moon, and a worked-out horoscope follows it", async ({
  site,
}) => {
  const she = await member(site, 'pending');
  const moon = (dateOfBirth, timeOfBirth, timeZone) =>
    she.must('/user/horoscope', { dateOfBirth, timeOfBirth, timeZone });
  const inChicago = await moon('1999-06-05', '18:30', 'America/Chicago');
  expect(inChicago).toEqual(await moon('1999-06-06', '05:00'));
  const unknown = { dateOfBirth: '1999-06-05', timeZone: 'Mars/Base' };
  expect((await she.call('/user/horoscope', unknown)).fields).toHaveProperty('timeZone');

  const placeOf = ({ rashi, nakshatra, pada }) => ({ rashi, nakshatra, pada });
  const inIndia = placeOf(await moon('1999-06-05', '18:30'));
  expect(inIndia).not.toEqual(placeOf(inChicago));
  await save(she, { basicDetails: sampleDetails(inIndia).basicDetails });
  const { personalDetails } = sampleDetails({ birthTimeZone: 'America/Chicago' });
  expect(placeOf((await save(she, { personalDetails })).basicDetails)).toEqual(placeOf(inChicago));
  // A program that leaves the zone out keeps it.
  const later = await save(she, { personalDetails: sampleDetails().personalDetails });
  expect(placeOf(later.basicDetails)).toEqual(placeOf(inChicago));
});
