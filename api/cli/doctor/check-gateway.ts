import type { Config } from '#api/platform/config/config.ts';
import { createPhonePe, GatewayError } from '#api/platform/phonepe/client.ts';
import { fault, ok, warning, type Finding } from './finding.ts';

export async function checkGateway({ gateway }: Config): Promise<Finding[]> {
  if (!gateway) {
    return [
      warning('Members can pay only at the office. To change that, set the PHONEPE_ settings.'),
    ];
  }
  const { host } = new URL(gateway.authUrl);
  try {
    await createPhonePe(gateway, Date.now).signIn();
    return [ok(`${host} took the credentials. Only a payment can test the webhook's.`)];
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error;
    const isRefusal = [400, 401, 403, 404].includes(error.httpStatus ?? 0);
    const advice = isRefusal
      ? 'Check PHONEPE_CLIENT_ID, PHONEPE_CLIENT_SECRET and PHONEPE_CLIENT_VERSION, and that they are for this PHONEPE_ENV.'
      : `Check that this machine can reach ${host}, and try again.`;
    return [fault(`${error.message}. ${advice}`)];
  }
}
