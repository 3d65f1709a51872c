import { expect } from 'vitest';
import { member, PASSWORD } from '#api/testing/people.ts';
import { HER_WORDS, richLife, unzip, WORDS_ABOUT_HER } from '#api/testing/rich-life.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';

/** Each table about members, and the part of data.json that it comes out in. */
const IN_THE_DOWNLOAD = {
  members: 'account',
  files: 'account',
  member_sessions: 'devices',
  consents: 'consents',
  document_codes: 'readFromDocument',
  payments: 'payments',
  receipts: 'receipts',
  favourites: 'favourites',
  blocks: 'blocked',
  kept_blocks: 'blocked',
  profile_views: 'profilesOpened',
  contact_reveals: 'whoOpenedYourContacts',
  photo_requests: 'photoRequestsSent',
  interests: 'interestsSent',
  messages: 'messagesSent',
  kept_messages: 'messagesSent',
  notifications: 'notifications',
  visits: 'visitsShown',
  saved_searches: 'savedSearches',
  favourite_notes: 'notes',
  marriages: 'marriage',
  biodatas: 'biodata',
  biodata_links: 'biodata',
  notice_reads: 'notices',
  decisions: 'decisions',
  reports: 'reportsMade',
  complaints: 'complaints',
  audit_events: 'history',
};

const EXCUSED = {
  'worked out from what is in the download': `imported_numbers listings listing_names name_terms
    member_marks text_flags picture_prints picture_bands picture_matches conversations inboxes`,
  'a secret that would let its reader act': 'mailed_tokens candidate_links digests',
  'a timer or a counter':
    'review_undos review_claims upload_progress document_clocks renewal_notices invitations',
  "a copy of both sides' messages, made for staff": 'reported_messages',
  'about an inquiry, or an account that no longer exists': `legal_holds held_files sealed_members
    banned_marks kept_contacts former_accounts`,
};

/** An id that points at no member. Any other column named like an id counts as a member's. */
const OTHER_IDS = /^(public|staff|byStaff|closedBy|order|refund|transaction|reached|last)Id$/;

test('every table about members is in the download, or excused', async ({ site }) => {
  const aboutMembers = ['members'];
  for (const table of Object.keys(await allRows(site))) {
    const columns = Object.keys(await site.app.db(table).columnInfo());
    if (columns.some((name) => name.endsWith('Id') && !OTHER_IDS.test(name)))
      aboutMembers.push(table);
  }
  const excused = Object.values(EXCUSED).flatMap((tables) => tables.split(/\s+/));
  expect(aboutMembers.toSorted()).toEqual([...Object.keys(IN_THE_DOWNLOAD), ...excused].toSorted());

  const { json } = await unzip(await member(site, 'unpaid'), '/user/downloadData');
  for (const part of Object.values(IN_THE_DOWNLOAD)) expect(JSON.parse(json)).toHaveProperty(part);
});

test("even suspended, she gets all that is hers, and nothing that is another's", async ({
  site,
}) => {
  const { she, he, owner, profileNumber, details } = await richLife(site);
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
