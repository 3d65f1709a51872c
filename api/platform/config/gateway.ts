import { OperatorError } from '../operator-error.ts';
import { PHONEPE_ENDPOINTS } from '../phonepe/endpoints.ts';
import { isThisMachine } from '../this-machine.ts';
import { line, oneOf, readSetting, url, type Environment } from './reader.ts';

export const gatewayUrl = url(
  'an https address, or one on this machine',
  ['http:', 'https:'],
  ({ protocol, hostname }) => protocol === 'https:' || isThisMachine(hostname),
);

/** `null` when no PhonePe setting is given. If one is set, all are required. */
export function readGateway(env: Environment) {
  const given = Object.keys(env).find((name) => name.startsWith('PHONEPE_') && env[name]?.trim());
  if (!given) return null;

  const missing = (name: string): never => {
    throw new OperatorError(`${name} must be set, because ${given} is.`);
  };
  const needed = (name: string) => readSetting(env, name, line) ?? missing(name);

  const standIn = readSetting(env, 'PHONEPE_URL', gatewayUrl)?.href.replace(/\/$/, '');
  const environment = readSetting(env, 'PHONEPE_ENV', oneOf(['sandbox', 'production'] as const));
  return {
    ...(standIn
      ? { authUrl: standIn, apiUrl: standIn, checkoutScript: null }
      : PHONEPE_ENDPOINTS[environment ?? missing('PHONEPE_ENV')]),
    clientId: needed('PHONEPE_CLIENT_ID'),
    clientSecret: needed('PHONEPE_CLIENT_SECRET'),
    clientVersion: needed('PHONEPE_CLIENT_VERSION'),
    webhookUsername: needed('PHONEPE_WEBHOOK_USERNAME'),
    webhookPassword: needed('PHONEPE_WEBHOOK_PASSWORD'),
  };
}
