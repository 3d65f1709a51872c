import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '#shared/domain/calendar.ts';
import { member } from '#api/testing/people.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { markStopping } from './readiness.ts';

const METRICS_TOKEN = 'an-invented-token-for-metrics';

async function monitoredSite() {
  const site = await startTestSite({ METRICS_TOKEN });
  onTestFinished(() => site.close());
  const scrape = async () => (await site.as(METRICS_TOKEN).call('/metrics')).text;
  return { site, scrape };
}

test('metrics need their token, count by contract path, and say nothing of anyone', async () => {
  const { site, scrape } = await monitoredSite();
  for (const token of [undefined, METRICS_TOKEN.slice(0, -1), `${METRICS_TOKEN}s`]) {
    expect((await site.as(token).call('/metrics')).status).toBe(401);
  }

  await site.runJobs();
  const asha = await member(site, 'unpaid');
  for (const address of [
    `/api/files/${asha.id}`,
    `/API/Files/x`,
    `/api/${asha.id}`,
    `/${asha.id}`,
  ]) {
    await (await asha.request(address)).text();
  }
  await site.app.db('jobs').delete();
  const now = site.app.now();
  const job = { kind: 'test', payload: '', runAt: now - MINUTE, lastErrorAt: null, failedAt: null };
  await site.app
    .db('jobs')
    .insert([
      job,
      { ...job, runAt: now },
      { ...job, runAt: now + MINUTE, lastErrorAt: now },
      { ...job, runAt: 0, lastErrorAt: now, failedAt: now },
    ]);

  const text = await scrape();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'sobat_requests_total{path="/api/metrics",status="401"} 3',
      'sobat_requests_total{path="/api/user/create",status="200"} 1',
      'sobat_requests_total{path="/api/files/:id",status="404"} 2',
      'sobat_requests_total{path="unknown",status="404"} 1',
      'sobat_request_duration_seconds_count{path="page"} 1',
      'sobat_jobs{state="waiting"} 2',
      'sobat_jobs{state="retrying"} 1',
      'sobat_jobs{state="failed"} 1',
      'sobat_oldest_job_seconds 60',
      'sobat_database_up 1',
      expect.stringMatching(/^sobat_database_connections{state="free"} \d+$/),
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  );
  for (const secret of [asha.id, asha.token, asha.email, METRICS_TOKEN]) {
    expect(text).not.toContain(secret);
  }
});

test('a server is not ready without its database, or once it is stopping', async () => {
  const { site, scrape } = await monitoredSite();
  const probe = async (path) => (await site.visitor.call(path)).status;
  expect(await probe('/ready')).toBe(200);
  expect(await scrape()).toContain('\nsobat_jobs{');

  const refused = Object.assign(new Error('Refused'), { code: 'ECONNREFUSED' });
  const away = vi.spyOn(site.app.db.client, 'acquireConnection').mockRejectedValue(refused);
  expect([await probe('/ready'), await probe('/health')]).toEqual([503, 503]);
  const text = await scrape();
  expect(text).toContain('\nsobat_database_up 0');
  expect(text).not.toMatch(/^sobat_(jobs|oldest_job)/m);
  away.mockRestore();
  expect(await probe('/ready')).toBe(200);

  markStopping(site.app);
  expect([await probe('/ready'), await probe('/health')]).toEqual([503, 200]);
});
