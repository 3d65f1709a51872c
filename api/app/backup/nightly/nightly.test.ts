import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { readConfig } from '#api/platform/config/config.ts';
import { member, PASSWORD, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { checkBackups } from '#api/cli/doctor/check-backups.ts';
import { restore } from '../restore.ts';
import { emptyFolder } from '../testing/places.ts';
import { makeBackup } from './make-backup.ts';
import { createNightlyBackups } from './schedule.ts';

/** Answers the folder, which has a backup of 1 MB from each of these days of March. */
async function turnOn({ app: { config } }, days) {
  config.nightlyBackup = true;
  await mkdir(config.backupDir);
  for (const day of days) {
    const name = `nightly-2027-03-0${day}-020000.backup`;
    await writeFile(path.join(config.backupDir, name), Buffer.alloc(1e6));
  }
  return config.backupDir;
}

const daysIn = async (folder) =>
  (await readdir(folder))
    .toSorted()
    .map((name) => name.replaceAll(/nightly-2027-03-|-\d{6}|\.backup/g, ''));
const backupsAnswer = async (site) => (await staffMember(site, 'owner')).must('/admin/backups');

test('one server of two makes it, and an owner downloads it with her password', async ({
  site,
}) => {
  expect(readConfig({}, 'live').nightlyBackup).toBe(true);
  expect(readConfig({ NIGHTLY_BACKUP: 'Off' }, 'live').nightlyBackup).toBe(false);
  const servers = [createNightlyBackups(site.app), createNightlyBackups(site.app)];
  const [owner, other] = [await staffMember(site, 'owner'), await staffMember(site, 'owner')];
  await member(site, 'pending');
  await servers[0].look();
  expect(await owner.must('/admin/backups')).toMatchObject({ isOn: false, last: null });

  const folder = await turnOn(site, []);
  expect((await owner.must('/admin/backups')).isLate).toBe(true);
  await Promise.all(servers.map(({ look }) => look()));
  expect(site.logs.filter((line) => line.includes('nightly backup'))).toHaveLength(1);
  expect(await owner.must('/admin/backups')).toMatchObject({
    isLate: false,
    last: { takenAt: '2027-03-10T06:30:00.000Z', lostFiles: 0 },
  });

  const wrong = await owner.call('/admin/backups/ticket', { password: 'not hers' });
  expect(wrong.code).toBe('WRONG_PASSWORD');
  const { ticket, name, bytes } = await owner.must('/admin/backups/ticket', { password: PASSWORD });
  const address = `/api/admin/backups/download?${new URLSearchParams({ ticket })}`;
  expect((await other.call('/admin/backups/download', { ticket })).code).toBe('LINK_EXPIRED');
  const answer = await owner.request(address);
  expect(answer.headers.get('Content-Length')).toBe(String(bytes));
  const file = path.join(folder, name);
  expect(Buffer.from(await answer.arrayBuffer()).equals(await readFile(file))).toBe(true);
  expect(await site.app.db('audit_events').where({ action: 'backupDownloaded' })).toHaveLength(1);
  expect((await restore(await emptyFolder(site.app.config), file)).summary.files).toBe(4);

  site.passTime(11 * MINUTE);
  expect((await owner.call('/admin/backups/download', { ticket })).code).toBe('LINK_EXPIRED');
  await rm(file);
  const gone = await owner.call('/admin/backups/ticket', { password: PASSWORD });
  expect(gone.data.message).toContain('BACKUP_DIR');
  site.passTime(30 * HOUR);
  expect((await backupsAnswer(site)).isLate).toBe(true);
});

test('each night adds one and seven stay, with the last that has every file', async ({ site }) => {
  const folder = await turnOn(site, [2, 3, 4, 5, 6, 7, 8]);
  for (const name of ['mine.backup', 'nightly-killed.backup.ab.partial']) {
    await writeFile(path.join(folder, name), '');
  }
  await member(site, 'pending');
  const { look } = createNightlyBackups(site.app, (order) => makeBackup(order));
  await look();
  site.passTime(13 * HOUR);
  await look();
  expect(await daysIn(folder)).toEqual(['mine', '03', '04', '05', '06', '07', '08', '10']);

  await rm(path.join(site.app.config.dataDir, 'files/documents'), { recursive: true });
  site.passTime(HOUR);
  await look();
  expect(await backupsAnswer(site)).toMatchObject({
    last: { takenAt: '2027-03-10T20:30:00.000Z', lostFiles: 1 },
    lastWholeAt: '2027-03-10T06:30:00.000Z',
  });
  const [finding] = await checkBackups(site.app.config, site.app.db, site.app.now());
  expect(finding).toMatchObject({ level: 'fault', text: expect.stringContaining('1 file') });

  for (let day = 12; day < 18; day++) {
    await writeFile(path.join(folder, `nightly-2027-03-${day}-020000-incomplete.backup`), '');
  }
  site.passTime(7 * DAY);
  await look();
  expect((await daysIn(folder)).slice(0, 3)).toEqual(['mine', '10', '12-incomplete']);
  site.passTime(25 * DAY);
  await look();
  expect(await daysIn(folder)).not.toContain('10');
});

test('older backups give way for room, and without room there is none', async ({ site }) => {
  const folder = await turnOn(site, [6, 7, 8]);
  let free = 7e6;
  // A disk of 100 MB, of which 10 must stay free.
  async function measure() {
    const removed = 3 - (await daysIn(folder)).filter((day) => /^0\d$/.test(day)).length;
    return { bsize: 1, blocks: 100e6, bavail: free + removed * 1e6 };
  }
  const { look } = createNightlyBackups(site.app, (order) => makeBackup(order, measure));

  await look();
  expect(await daysIn(folder)).toEqual(['06', '07', '08']);
  expect(await backupsAnswer(site)).toMatchObject({ isLate: true, failure: { cause: 'noRoom' } });

  // Enough to begin, but not for the first bytes.
  free = 10e6;
  await look();
  expect(await daysIn(folder)).toEqual(['06', '07', '08']);
  site.passTime(HOUR);
  await look();
  expect(await daysIn(folder)).toEqual(['07', '08', '10']);
  expect(await backupsAnswer(site)).toMatchObject({ isLate: false, failure: null });
});

test('a long backup keeps its turn, and a dead or stopped server gives it up', async ({ site }) => {
  await turnOn(site, []);
  const begun = [];
  const server = (name) =>
    createNightlyBackups(site.app, (_order, signal) => {
      begun.push(name);
      const ended = { cause: 'other', message: 'Stopped' };
      return new Promise((end) => signal.addEventListener('abort', () => end(ended)));
    });
  const [first, second, third] = ['first', 'second', 'third'].map(server);
  void first.look();
  await expect.poll(() => begun).toEqual(['first']);
  for (let turn = 0; turn < 3; turn++) {
    site.passTime(4 * MINUTE);
    await first.look();
    await second.look();
  }
  site.passTime(6 * MINUTE);
  void second.look();
  await expect.poll(() => begun).toEqual(['first', 'second']);
  await second.stop();
  void third.look();
  await expect.poll(() => begun).toHaveLength(3);
  await Promise.all([first.stop(), third.stop()]);
  expect((await backupsAnswer(site)).failure).toBeNull();
});
