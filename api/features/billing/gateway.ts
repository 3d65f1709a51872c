import { ApiError } from '#api/platform/http/api-error.ts';
import { GatewayError, type PhonePe } from '#api/platform/phonepe/client.ts';
import type { Services } from '#api/platform/services.ts';

export async function askGateway<T>(app: Services, ask: (gateway: PhonePe) => Promise<T>) {
  if (!app.gateway) throw new ApiError('PAYMENTS_UNAVAILABLE');
  try {
    return await ask(app.gateway);
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error;
    app.log.warn({ err: error }, 'gateway failed');
    throw new ApiError('PAYMENTS_UNAVAILABLE');
  }
}

/** For a `catch` where the gateway will be asked again later. */
export function unlessUnavailable(error: unknown): undefined {
  if (error instanceof ApiError && error.code === 'PAYMENTS_UNAVAILABLE') return undefined;
  throw error;
}
