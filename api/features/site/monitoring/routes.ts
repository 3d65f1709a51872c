import { hasRoom } from '#api/platform/full-disk.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { outOfSpace } from '#api/platform/http/outages.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { metricsOf } from './metrics.ts';
import { isReady } from './readiness.ts';

export const monitoringRoutes = {
  async '/ready'({ app, input }) {
    if (!(await isReady(app))) throw new ApiError('UNAVAILABLE');
    const room = await hasRoom(app);
    if (room) return { status: 'ready' as const };
    if (input.need === 'reads') return { status: 'readOnly' as const };
    throw room === false ? outOfSpace() : new ApiError('UNAVAILABLE');
  },
  '/metrics': async ({ app }) => (await metricsOf(app)).scrape(),
} satisfies Routes;
