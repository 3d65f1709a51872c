// tests/cluster/ fills a real disk.
import { expect, onTestFinished, vi } from 'vitest';
import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { man, member, PASSWORD, staffMember } from '#api/testing/people.ts';
import { memberWithEverything } from '#api/testing/member-with-everything.ts';
import { test } from '#api/testing/site-per-test.ts';
import { wireSite } from '#api/testing/wired-site.ts';
import { isMysql } from './db/dialect.ts';

/** The driver refuses every write with its engine's own code. Returns a function that ends it. */
function fillDisk({ app: { db } }) {
  const driver = Object.getPrototypeOf(db.client);
  const run = driver['_query'];
  const code = isMysql(db) ? 'ER_RECORD_FILE_FULL' : 'SQLITE_FULL';
  const spy = vi.spyOn(driver, '_query').mockImplementation(function (connection, query) {
    return /^\s*(insert|update|delete|replace)/i.test(query.sql)
      ? Promise.reject(Object.assign(new Error('full'), { code }))
      : run.call(this, connection, query);
  });
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}

const MEMBER_READS = `/user/info /user/session /user/getProfile /user/searchHints /user/matches
  /user/profile /user/compatibility /user/contactViewers /user/favourites /user/blocks /user/notes
  /user/photoRequests /user/interests/with /user/inbox /user/conversations /user/messages
  /user/paymentStatus /user/payments /user/biodata /user/biodata/links /user/counts /user/devices
  /user/notifications /user/visitors /user/savedSearches /user/savedSearches/open /user/consents
  /user/notices /user/attention /user/preview /user/notInterested /user/matchCount /biodata/open`;
const STAFF_READS = `/admin/session /admin/keepAwake /admin/users /admin/user/get /admin/user/history
  /admin/user/getDashboard /admin/review/backlog /admin/decisions /admin/payments /admin/reports
  /admin/complaints /admin/staff /admin/audit /admin/jobs /admin/site /admin/backups
  /admin/site/words /admin/setup`;

test('on a full disk people can still read, but nothing that must be recorded goes unrecorded', async ({
  site,
}) => {
  const { she } = await memberWithEverything(site);
  const stranger = await man(site, 'active');
  const [{ id: searchId }] = (await she.must('/user/savedSearches')).searches;
  const [{ url }] = (await she.must('/user/biodata/links')).links;
  const input = { userId: stranger.id, searchId, token: url.split('#')[1] };
  site.passTime(2 * HOUR);
  const owner = await staffMember(site, 'owner');
  site.passTime(2 * MINUTE);
  const makeRoom = fillDisk(site);

  const restarted = await wireSite({ ...site.app.config }, { given: {} });
  await restarted.close();

  const ready = await site.visitor.call('/ready');
  expect([ready.status, ready.data.message]).toEqual([503, expect.stringMatching(/out of space/)]);
  expect(await site.visitor.must('/ready', { need: 'reads' })).toEqual({ status: 'readOnly' });

  for (const [caller, paths] of [
    [she, MEMBER_READS],
    [owner, STAFF_READS],
  ]) {
    for (const path of paths.split(/\s+/)) {
      expect.soft((await caller.call(path, input)).status, path).toBeLessThan(500);
    }
  }
  expect((await she.must('/user/profile', input)).id).toBe(stranger.id);
  expect((await site.visitor.call('/biodata/open', input)).status).toBe(200);
  expect((await she.request(stranger.photo)).status).toBe(200);
  for (let search = 0; search < 21; search++) await she.must('/user/getProfile');
  // Someone who keeps working is not locked out, since unlocking would need a write.
  for (let turn = 0; turn < 3; turn++) {
    site.passTime(10 * MINUTE);
    await owner.must('/admin/users');
  }

  expect((await owner.request(she.document)).status).toBe(503);
  expect((await she.call('/user/contact', input)).status).toBe(503);
  for (const password of [PASSWORD, 'a wrong guess']) {
    expect((await site.visitor.call('/user/login', { ...she, password })).status).toBe(503);
  }
  for (const [language, words] of Object.entries({ en: 'space', hi: 'जगह', mr: 'जागा' })) {
    const reader = site.as(she.token, { 'Accept-Language': language });
    expect((await reader.call('/user/favourites/add', input)).data.message).toContain(words);
  }
  site.passTime(HOUR);
  expect((await owner.call('/admin/users')).code).toBe('CONSOLE_LOCKED');

  makeRoom();
  expect(await site.visitor.must('/ready')).toEqual({ status: 'ready' });
  await she.must('/user/contact', input);
});

test('the daily limit on profile pages holds while views cannot be stored', async ({ site }) => {
  site.app.config.dailyProfilePages = 1;
  const she = await member(site, 'active');
  const [first, second] = [await man(site, 'active'), await man(site, 'active')];
  const makeRoom = fillDisk(site);
  const open = async ({ id }) => (await she.call('/user/profile', { userId: id })).code;
  expect([await open(first), await open(first), await open(second)]).toEqual([
    undefined,
    undefined,
    'DAILY_PROFILE_LIMIT',
  ]);
  makeRoom();
});
