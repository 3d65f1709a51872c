import type { Context } from 'koa';
import { probeWithTimeout } from '#api/platform/db/probe-with-timeout.ts';
import type { FileAnswer } from '#api/platform/http/file-answer.ts';
import { JobRow } from '#api/platform/jobs/model.ts';
import { oncePer } from '#api/platform/once-per.ts';
import type { Scope, Services } from '#api/platform/services.ts';

const BUCKET_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30];

/** knex's own type for its pool does not resolve. */
type Pool = Record<'numUsed' | 'numFree' | 'numPendingAcquires', () => number>;

/** The contract's path, never the request's: that could be anything, and hold an id. */
function labelOf(ctx: Context): string {
  const { routerPath } = ctx as { routerPath?: string };
  return routerPath ?? (/^\/api(\/|$)/i.test(ctx.path) ? 'unknown' : 'page');
}

/** The whole site's, so every server gives the same. */
async function jobFigures({ db, now }: Scope) {
  const time = now();
  const jobs = () => JobRow.query(db);
  const due = () => jobs().whereNull('failedAt').where('runAt', '<=', time);
  const oldest = await due().orderBy('runAt').select('runAt').first();
  return {
    waiting: await due().resultSize(),
    retrying: await jobs().whereNotNull('lastErrorAt').whereNull('failedAt').resultSize(),
    failed: await jobs().whereNotNull('failedAt').resultSize(),
    oldestSeconds: oldest ? (time - oldest.runAt) / 1000 : 0,
  };
}

async function createMetrics(app: Services) {
  const { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } =
    await import('prom-client');
  const register = new Registry();
  collectDefaultMetrics({ register, eventLoopMonitoringPrecision: 50 });
  const metric = (name: string, help: string, ...labelNames: string[]) => ({
    name: `sobat_${name}`,
    help,
    labelNames,
    registers: [register],
  });

  const requests = new Counter(metric('requests_total', 'Requests answered', 'path', 'status'));
  const seconds = new Histogram({
    ...metric('request_duration_seconds', 'Time until the answer begins', 'path'),
    buckets: BUCKET_SECONDS,
  });
  const databaseUp = new Gauge(metric('database_up', '1 if the database answered this scrape'));
  const connections = new Gauge(metric('database_connections', "This server's pool", 'state'));
  const jobs = new Gauge(metric('jobs', "The whole site's jobs", 'state'));
  const oldestJob = new Gauge(metric('oldest_job_seconds', 'The longest wait of a due job'));

  async function measure() {
    const { pool } = app.db.client as { pool?: Pool };
    connections.set({ state: 'used' }, pool?.numUsed() ?? 0);
    connections.set({ state: 'free' }, pool?.numFree() ?? 0);
    connections.set({ state: 'awaited' }, pool?.numPendingAcquires() ?? 0);

    const figures = await probeWithTimeout(jobFigures(app));
    databaseUp.set(figures ? 1 : 0);
    // A failed query must not be reported as an empty queue.
    for (const state of ['waiting', 'retrying', 'failed'] as const) {
      if (figures) jobs.set({ state }, figures[state]);
      else jobs.remove({ state });
    }
    if (figures) oldestJob.set(figures.oldestSeconds);
    else oldestJob.remove();
  }

  return {
    count: (ctx: Context, ms: number) => {
      const path = labelOf(ctx);
      requests.inc({ path, status: ctx.status });
      seconds.observe({ path }, ms / 1000);
    },
    async scrape(): Promise<FileAnswer> {
      await measure();
      return { type: register.contentType, body: Buffer.from(await register.metrics()) };
    },
  };
}

/** The first call loads the library, so make none unless METRICS_TOKEN is set. */
export const metricsOf = oncePer(createMetrics);
