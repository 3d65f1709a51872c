import sharp from 'sharp';
import { expect, onTestFinished } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { cutOff, noise, pdf, picture } from '#api/documents/testing/samples.ts';
import { finishCheckout, member, pay, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startSmtpServer } from '#api/testing/smtp-server.ts';
import { startTestSite } from '#api/testing/test-site.ts';

async function save(owner, change) {
  const { version } = await owner.must('/admin/site');
  return owner.call('/admin/site/save', { version, ...change });
}

async function changesSeenBy(owner) {
  const { events } = await owner.must('/admin/audit', { pageSize: 100 });
  return events
    .filter(({ action }) => action.startsWith('site'))
    .map(({ action, detail }) => [action, detail.subject, detail.from, detail.to])
    .toReversed();
}

test('settings override the environment everywhere, and go back to it', async () => {
  const smtp = await startSmtpServer();
  const site = await startTestSite({
    SITE_NAME: 'Kale Vivah',
    SUPPORT_PHONE: '020 2000 0000',
    MAIL_FROM: 'post@example.com',
    SMTP_URL: smtp.url,
  });
  onTestFinished(async () => {
    await site.close();
    await smtp.close();
  });
  const owner = await staffMember(site, 'owner');
  const name = 'रेशीम & <Co> {{url}}';

  const { data } = await save(owner, {
    name: ` ${name} `,
    supportPhone: '',
    supportEmail: 'Help@Example.com',
    address: '12 Tilak Road,\nPune',
    jurisdiction: 'Pune, Maharashtra',
    fee: '₹ १,१००/-',
  });
  expect(data.settings).toMatchObject({
    name: { value: name, default: 'Kale Vivah', source: 'console' },
    legalName: { value: name, source: 'builtIn' },
    supportPhone: { value: null, default: '020 2000 0000', source: 'console' },
    address: { value: '12 Tilak Road, Pune' },
    jurisdiction: { source: 'builtIn' },
    fee: { value: 1100, default: 701 },
  });
  expect(await site.visitor.must('/site')).toMatchObject({ name, supportPhone: null, fee: 1100 });
  const manifest = await site.visitor.request('/manifest.webmanifest');
  expect((await manifest.json()).name).toBe(name);
  const { uri } = await owner.must('/admin/authenticator/start');
  expect(new URL(uri).searchParams.get('issuer')).toBe(name);
  expect(JSON.stringify(await owner.must('/admin/notices/templates'))).toContain(name);

  const asha = await member(site, 'unpaid');
  const { receiptNumber: number, amount } = (await pay(asha)).payment;
  const receipt = await asha.must('/user/receipt', { number });
  expect([amount, receipt.seller]).toEqual([1100, { name, address: '12 Tilak Road, Pune' }]);

  const reset = await save(owner, { reset: ['name', 'supportPhone'], fee: 900 });
  expect(reset.data.settings).toMatchObject({
    name: { value: 'Kale Vivah', source: 'environment' },
    supportPhone: { value: '020 2000 0000', source: 'environment' },
  });
  expect(await asha.must('/user/receipt', { number })).toEqual(receipt);
  expect(await changesSeenBy(owner)).toEqual([
    ['siteChanged', 'name', 'Kale Vivah', name],
    ['siteChanged', 'supportPhone', '020 2000 0000', ''],
    ['siteChanged', 'supportEmail', '', 'help@example.com'],
    ['siteChanged', 'address', '', '12 Tilak Road, Pune'],
    ['siteChanged', 'fee', '701', '1100'],
    ['siteReset', 'name', name, 'Kale Vivah'],
    ['siteReset', 'supportPhone', '', '020 2000 0000'],
    ['siteChanged', 'fee', '1100', '900'],
  ]);

  await save(owner, { name });
  site.passTime(350 * DAY);
  await site.runJobs();
  const { mail } = smtp.received.find((each) => each.mail.text.includes('₹900'));
  expect(mail.from.value).toEqual([{ name, address: 'post@example.com' }]);
  expect(mail.replyTo.text).toBe('help@example.com');
  expect(mail.text).toContain('020 2000 0000 · help@example.com');
  expect(mail.text.trim().endsWith(name)).toBe(true);
});

test('bad input and a second owner at once are refused, and change nothing', async () => {
  const site = await startTestSite({
    GSTIN: '27AAAAA0000A1Z2',
    GST_SAC: '999799',
    LEGAL_NAME: 'Kale Trust',
    OFFICE_ADDRESS: 'Pune',
  });
  onTestFinished(() => site.close());
  const owners = [await staffMember(site, 'owner'), await staffMember(site, 'owner')];

  const bad = { name: ' ', supportPhone: '2445 6789', fee: '7.01', jurisdiction: 'Nashik' };
  expect((await save(owners[0], bad)).fields).toEqual({
    name: 'This field is required',
    supportPhone: expect.stringContaining('STD code'),
    fee: 'Please enter whole rupees, without paise',
  });
  expect((await save(owners[0], { address: '' })).fields.address).toContain('tax invoice');
  expect((await save(owners[0], { fee: 701, reset: ['name', 'logo'] })).data.version).toBe(0);

  for (const version of [0, 1]) {
    const answers = await Promise.all(
      owners.map((owner, n) =>
        owner.call('/admin/site/save', { version, name: `Name ${version} ${n}` }),
      ),
    );
    expect(answers.map(({ code }) => code ?? 'saved').sort()).toEqual([
      'SETTINGS_CHANGED',
      'saved',
    ]);
    const { name } = answers.find(({ code }) => !code).data.settings;
    expect(await site.visitor.must('/site')).toMatchObject({
      name: name.value,
      legalName: 'Kale Trust',
    });
  }
  expect(await changesSeenBy(owners[0])).toHaveLength(2);
});

test('a member pays the fee that they were shown, or is told of the new one', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  const [asha, meera] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const begun = await asha.must('/user/makePayment', { shownFee: 701 });
  await save(owner, { fee: 'Rs. 1,100' });

  expect(await asha.must('/user/makePayment', { shownFee: 701 })).toEqual(begun);
  await finishCheckout(begun.instrumentResponse.redirectInfo.url, 'success');
  const { payment } = await asha.must('/user/paymentStatus');
  expect(payment).toMatchObject({ state: 'COMPLETED', amount: 701 });

  for (const shownFee of [701, 1]) {
    const { code, data } = await meera.call('/user/makePayment', { shownFee });
    expect([code, data.message]).toEqual(['FEE_CHANGED', expect.stringContaining('₹1,100')]);
  }
  expect((await meera.must('/user/paymentStatus')).payment).toBeNull();
  await meera.must('/user/makePayment', { shownFee: 1100 });
  expect((await meera.must('/user/paymentStatus')).payment.amount).toBe(1100);
  expect((await owner.must('/admin/payments/record', { userId: meera.id })).amount).toBe(1100);
});

test('a logo is redrawn small and clear, at an address of its own', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  async function upload(bytes, version) {
    const body = new FormData();
    body.set('version', version ?? (await owner.must('/admin/site')).version);
    body.set('file', new Blob([bytes]), 'logo.png');
    return (await owner.request('/api/admin/site/logo', { method: 'POST', body })).json();
  }
  async function fetchLogo(address) {
    const response = await site.visitor.request(address);
    const bytes = Buffer.from(await response.arrayBuffer());
    return { bytes, status: response.status, caching: response.headers.get('Cache-Control') };
  }

  const svg = (shape) =>
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="900" height="500">${shape}</svg>`);
  const ring = svg(
    '<circle cx="200" cy="250" r="90" fill="none" stroke="#000" stroke-width="40"/>',
  );
  const png = await sharp(ring).png().toBuffer();
  const { logo } = (await upload(png)).data;
  const { bytes, caching } = await fetchLogo(logo);
  expect(caching).toContain('immutable');
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width: 128, height: 128 });
  // The margins are gone, the ring is solid, and its middle is still clear.
  const alpha = await sharp(bytes).extractChannel('alpha').raw().toBuffer();
  expect([10, 64, 118].map((x) => alpha[64 * 128 + x])).toEqual([255, 0, 255]);

  const refusals = [ring, await pdf(), cutOff(png), Buffer.alloc(0)].map((file) => upload(file));
  expect((await Promise.all(refusals)).map(({ code }) => code)).toEqual([
    'LOGO_TYPE_UNSUPPORTED',
    'LOGO_TYPE_UNSUPPORTED',
    'FILE_CORRUPT',
    'FILE_EMPTY',
  ]);
  expect((await upload(png, 0)).code).toBe('SETTINGS_CHANGED');
  expect((await site.visitor.must('/site')).logo).toBe(logo);

  const grain = await noise(128, 128).greyscale().png().toBuffer();
  const odd = [
    sharp(svg('')).png(),
    sharp(svg('')).resize(1, 1).png(),
    picture(900, 30).jpeg(),
    sharp(await noise(128, 128).png().toBuffer())
      .joinChannel(grain)
      .png(),
  ];
  for (const image of odd) {
    const { data } = await upload(await image.toBuffer());
    expect((await fetchLogo(data.logo)).bytes.length).toBeLessThan(40_000);
  }
  expect(await fetchLogo(logo)).toMatchObject({ status: 200, caching: 'no-cache' });

  await save(owner, { reset: ['logo'] });
  expect((await site.visitor.must('/site')).logo).toBeNull();
  expect((await fetchLogo(logo)).status).toBe(404);
  expect((await changesSeenBy(owner)).at(-1)).toEqual([
    'siteReset',
    'logo',
    expect.any(String),
    '',
  ]);
});
