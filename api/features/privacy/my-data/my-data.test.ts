import { expect } from 'vitest';
import { PASSWORD } from '#api/testing/people.ts';
import {
  HER_WORDS,
  memberWithEverything,
  unzip,
  WORDS_ABOUT_HER,
} from '#api/testing/member-with-everything.ts';
import { test } from '#api/testing/site-per-test.ts';

test("even suspended, she gets all that is hers, and nothing that is another's", async ({
  site,
}) => {
  const { she, he, owner, profileNumber, details } = await memberWithEverything(site);
  await she.must('/complaint/create', {
    topic: 'withoutConsent',
    name: 'The daughter',
    email: 'daughter@example.org',
    description: 'From the family phone',
  });
  await he.must('/report/create', {
    reportedUserId: she.id,
    category: 'harassment',
    description: 'Again',
  });
  const { reports } = await owner.must('/admin/reports', { userId: she.id });
  for (const { id: reportId, category } of reports) {
    const action = category === 'harassment' ? 'dismiss' : 'warn';
    await owner.must('/admin/reports/resolve', { reportId, action, note: 'Please take care' });
  }
  await owner.must('/admin/user/suspend', {
    userId: she.id,
    suspended: true,
    reason: 'Why we did',
  });
  await owner.must('/admin/holds/place', { profileNumber, reason: 'An inquiry' });
  await she.must('/user/appeal', { description: 'My appeal' });
  expect((await she.call('/user/downloadData', { password: 'a-guess' })).code).toBe(
    'WRONG_PASSWORD',
  );

  const { zip, names, json } = await unzip(she, '/user/downloadData', { password: PASSWORD });
  for (const hers of [...details, ...Object.values(HER_WORDS), 'Why we did', 'My appeal']) {
    expect(json).toContain(hers);
  }
  const his = [he.email, he.mobileNumber, he.id, 'Nikhil', ...Object.values(WORDS_ABOUT_HER)];
  // Her address is unconfirmed, so a complaint that only gives it may be a stranger's.
  const secrets = [
    'An inquiry',
    'holdPlaced',
    '"reported"',
    'While signed out',
    'From the family phone',
    'harassment',
    she.token,
    '$argon',
    'scrypt',
  ];
  for (const other of [...his, ...secrets]) expect(json).not.toContain(other);
  expect(JSON.parse(json)).toMatchObject({
    whoOpenedYourContacts: [{ profileNumber: 'SB100002' }],
    receipts: [expect.anything()],
    reportsAboutYou: [{ category: 'other', outcome: 'warn' }],
    consents: expect.arrayContaining([
      expect.objectContaining({ purpose: 'candidate', address: null }),
    ]),
  });

  expect(names.map((name) => name.split('/')[0]).toSorted()).toEqual([
    'README.txt',
    'data.json',
    'documents',
    'photos',
  ]);
  const served = await (await she.request(she.document)).arrayBuffer();
  const [document] = zip.file(/^documents\//);
  expect((await document.async('nodebuffer')).equals(Buffer.from(served))).toBe(true);
  expect((await site.mailTo(she.email)).map(({ subject }) => subject)).toContain(
    'Your Sobat data was downloaded',
  );
});
