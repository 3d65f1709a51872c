import { ApiError } from '#api/platform/http/api-error.ts';
import type { Routes } from '../access/handlers.ts';
import { metricsOf } from './metrics.ts';
import { isReady } from './readiness.ts';

export const monitoringRoutes = {
  async '/ready'({ app }) {
    if (!(await isReady(app))) throw new ApiError('UNAVAILABLE');
    return { status: 'ready' as const };
  },
  '/metrics': async ({ app }) => (await metricsOf(app)).scrape(),
} satisfies Routes;
