import ExcelJS from 'exceljs';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { readConfig } from '#api/platform/config/config.ts';
import { listed } from '#api/testing/listed.ts';
import { finishCheckout, member, pay, staffMember } from '#api/testing/people.ts';
import { startTestSite } from '#api/testing/test-site.ts';

const WITH_GST = {
  GSTIN: '27AAAAA0000A1Z2',
  GST_SAC: '999799',
  LEGAL_NAME: 'Example Bureau',
  OFFICE_ADDRESS: '1 Example Road, Pune',
};

async function siteWith(settings?) {
  const site = await startTestSite(settings);
  onTestFinished(() => site.close());
  return site;
}

async function exported(owner, input) {
  const response = await owner.request('/api/admin/payments/export', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(input),
  });
  return Buffer.from(await response.arrayBuffer());
}

async function exportedRows(owner, filters) {
  const file = await exported(owner, { ...filters, format: 'xlsx' });
  const [sheet] = (await new ExcelJS.Workbook().xlsx.load(file)).worksheets;
  const [headings, ...rows] = sheet.getSheetValues().slice(1);
  return rows.map((row) => Object.fromEntries(headings.flatMap((name, at) => [[name, row[at]]])));
}

test.each([
  [{ GSTIN: '27AAAAA0000A1Z3' }, /^GSTIN must be/],
  [{ GST_SAC: '' }, /^GST_SAC must be set/],
  [{ OFFICE_ADDRESS: '' }, /^OFFICE_ADDRESS must be set/],
  [{ GST_RATE: '18%' }, /^GST_RATE must be/],
  [{ OFFICE_UPI_ID: 'a&am=1@bank' }, /^OFFICE_UPI_ID must be/],
])('a site does not start with %j', (change, message) => {
  expect(() => readConfig({ ...WITH_GST, ...change }, 'live')).toThrow(message);
});

test('an office with no gateway takes a fee once, and pays it back by hand', async () => {
  const site = await siteWith();
  site.app.gateway = site.app.config.gateway = null;
  const [asha, other] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const owner = await staffMember(site, 'owner');
  const cheque = {
    userId: asha.id,
    method: 'cheque',
    reference: '=004512',
    amount: 500,
    confirmAmount: true,
    reason: 'A concession',
  };
  const record = (change) => owner.call('/admin/payments/record', { ...cheque, ...change });

  expect((await record({ reference: ' ' })).fields).toHaveProperty('reference');
  for (const paidOn of ['11/03/2027', '10/03/2026']) {
    expect((await record({ paidOn })).fields.paidOn).toContain('the last 90 days');
  }
  const clicks = await Promise.all([1, 2].map(() => record({ paidOn: '08/03/2027' })));
  expect(clicks.map(({ code }) => code ?? 'done').sort()).toEqual(['PAYMENT_NOT_DUE', 'done']);
  expect((await asha.must('/user/info')).paidUntil).toBe('2028-03-10T06:30:00.000Z');

  const [{ orderId, receiptNumber: number }] = (await asha.must('/user/payments')).payments;
  expect(await asha.must('/user/receipt', { number })).toMatchObject({
    number: 'R/26-27/000001',
    kind: 'receipt',
    issuedOn: '2027-03-10',
    paidOn: '2027-03-08',
    total: 500,
    gst: null,
  });
  expect((await other.call('/user/receipt', { number })).status).toBe(404);
  expect((await site.mailTo(asha.email)).map(({ text }) => text).join()).toContain(number);

  const { refund } = await owner.must('/admin/payments/refund', { orderId, reason: 'mistake' });
  expect(refund).toMatchObject({ channel: 'byHand', receiptNumber: 'V/26-27/000001' });
  expect((await asha.must('/user/info')).state).toBe('lapsed');

  await owner.must('/admin/payments/record', { userId: other.id });
  for (const search of [orderId, '=004512', 'r/26-27/000001', refund.receiptNumber, asha.email]) {
    expect((await owner.must('/admin/payments', { search })).payments).toMatchObject([{ orderId }]);
  }
  expect(await owner.must('/admin/payments', { method: 'cash' })).toMatchObject({ income: 701 });
  const csv = String(await exported(owner, { only: 'refunded' })).split('\r\n');
  expect(csv[1]).toContain(`"'=004512",500,500`);
  expect(csv[2]).toContain(`"'=004512",-500,-500`);
});

test('a buyer abroad pays IGST, and a parent who pays in India names their own state', async () => {
  const site = await siteWith(WITH_GST);
  const owner = await staffMember(site, 'owner');
  async function invoiceFor(buyerState, number) {
    const son = await member(site, 'lapsed', { country: 'USA', state: 'Texas', pincode: '75201' });
    await owner.must('/admin/payments/record', {
      userId: son.id,
      method: 'cash',
      amount: 701,
      buyerState,
    });
    return (await son.must('/user/receipt', { number })).gst;
  }
  const abroad = { placeOfSupply: 'Outside India', taxes: [{ name: 'IGST', amount: 106.93 }] };
  expect(await invoiceFor(undefined, 'M/26-27/000002')).toMatchObject(abroad);
  expect(await invoiceFor('Maharashtra', 'M/26-27/000004')).toMatchObject({
    placeOfSupply: 'Maharashtra',
    taxes: [{ name: 'CGST' }, { name: 'SGST' }],
  });
  const { text } = await owner.call('/admin/payments/export', { format: 'csv' });
  expect(text).toContain('96-Outside India');
});

test('tax invoices and credit notes are numbered by financial year, and never change', async () => {
  const site = await siteWith(WITH_GST);
  const [local, goan, silent] = await Promise.all([1, 2, 3].map(() => member(site, 'unpaid')));
  await pay(silent);
  // The second press reuses the order, with the state put right.
  await goan.must('/user/makePayment', { buyerState: 'Bihar' });
  const order = await goan.must('/user/makePayment', { buyerState: 'गोवा' });
  await finishCheckout(order.instrumentResponse.redirectInfo.url, 'success');
  const invoice = await goan.must('/user/receipt', { number: 'M/26-27/000002' });
  expect(invoice).toMatchObject({
    kind: 'invoice',
    seller: { name: 'Example Bureau', address: '1 Example Road, Pune' },
    total: 701,
    gst: {
      gstin: WITH_GST.GSTIN,
      sac: '999799',
      placeOfSupply: 'Goa',
      taxableValue: 594.07,
      taxes: [{ name: 'IGST', rate: 18, amount: 106.93 }],
    },
  });
  expect(await silent.must('/user/receipt', { number: 'M/26-27/000001' })).toMatchObject({
    buyer: { state: null },
    gst: { placeOfSupply: 'Maharashtra', taxableValue: 594.06 },
  });

  await goan.must('/user/deleteUserProfile');
  site.passTime(22 * DAY);
  site.app.config.gst.rate = 12;
  site.app.config.feePaise = 112_000;
  let owner = await staffMember(site, 'owner');
  const april = await owner.must('/admin/payments/record', { userId: local.id });
  expect(april.receiptNumber).toBe('M/27-28/000001');
  await owner.must('/admin/payments/refund', { orderId: order.orderId, reason: 'ineligible' });

  const ofTheDeleted = await owner.must('/admin/payments', { search: invoice.buyer.profileNumber });
  expect(ofTheDeleted.payments).toMatchObject([{ orderId: order.orderId }]);

  const rows = await exportedRows(owner, {});
  expect(rows.map((row) => [row['Document number'], row.Income, row.CGST ?? row.IGST])).toEqual([
    ['M/26-27/000001', 701, 53.47],
    ['M/26-27/000002', 701, 106.93],
    ['C/27-28/000001', -701, -106.93],
    ['M/27-28/000001', 1120, 60],
  ]);
  const { totalIncome, totalIncomeToday, today } = await owner.must('/admin/user/getDashboard');
  expect([totalIncome, totalIncomeToday]).toEqual([1821, 419]);
  for (const [period, income] of [
    [{}, totalIncome],
    [{ from: today, to: today }, totalIncomeToday],
    [{ to: '2027-03-31' }, totalIncome - totalIncomeToday],
  ]) {
    expect((await owner.must('/admin/payments', period)).income).toBe(income);
    const inFile = await exportedRows(owner, period);
    expect(inFile.reduce((sum, row) => sum + row.Income, 0)).toBe(income);
  }

  site.passTime(366 * DAY);
  await site.runJobs();
  expect(await site.app.db('sealed_members')).toEqual([]);
  owner = await staffMember(site, 'owner');
  const receipt = (number) => owner.must('/admin/payments/receipt', { number });
  expect(await receipt(invoice.number)).toEqual(invoice);
  expect(await receipt('C/27-28/000001')).toEqual({
    ...invoice,
    number: 'C/27-28/000001',
    kind: 'creditNote',
    issuedOn: '2027-04-01',
    undoes: { number: invoice.number, issuedOn: '2027-03-10', reason: 'ineligible' },
  });
});

test('a member is reminded twice before the end and told of it once, each year', async () => {
  const site = await siteWith();
  const now = site.app.now();
  const endingIn = (days, change) => listed(site, {}, { paidUntil: now + days * DAY, ...change });
  const [asha, renewer, late] = [await endingIn(31), await endingIn(31), await endingIn(2)];
  const spared = [
    await endingIn(-8),
    await endingIn(31, { marriedAt: now }),
    await endingIn(31, { suspendedAt: now }),
  ];
  const told = async ({ email }) =>
    (await site.mailTo(email)).flatMap(({ subject }) => /ends on .*|has ended/.exec(subject) ?? []);
  async function pass(days) {
    for (const time of [days * DAY - HOUR, HOUR]) {
      site.passTime(time);
      await site.runJobs();
    }
  }

  expect([await told(asha), await told(late)]).toEqual([[], ['ends on 12 Mar 2027']]);
  await pass(3);
  const owner = await staffMember(site, 'owner');
  await owner.must('/admin/payments/record', { userId: renewer.publicId });
  await pass(22);
  await pass(7);
  expect(await told(asha)).toEqual(['has ended', 'ends on 10 Apr 2027', 'ends on 10 Apr 2027']);
  expect(await told(late)).toEqual(['has ended', 'ends on 12 Mar 2027']);
  for (const person of spared) expect(await told(person)).toEqual([]);
  await pass(340);
  expect(await told(renewer)).toEqual(['ends on 10 Apr 2028', 'ends on 10 Apr 2027']);
});
