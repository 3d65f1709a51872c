import { errorCode } from './operator-error.ts';

const CODES = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH|UND_ERR_CONNECT_)/;

/** Whether a failed `fetch` surely sent nothing. After any other failure, the request may have arrived. */
export const neverConnected = (error: unknown) =>
  CODES.test(errorCode(error instanceof Error ? error.cause : undefined) ?? '');
