import { object, string } from 'yup';
import type { ServerProblem } from '#console/bridge.ts';
import type { Fetch } from './host.ts';

export const ANSWER_TIMEOUT_MS = 10_000;

/** Only what every version of the server answers: a newer one must still be recognised. */
const siteAnswer = object({
  data: object({
    oldestConsole: string()
      .matches(/^\d+\.\d+\.\d+/)
      .required(),
  }).required(),
}).required();

/** Chromium names the cause in the message, and Node in `cause`. */
function problemOf(error: unknown): ServerProblem {
  const cause = String(error instanceof Error ? (error.cause ?? error) : error);
  if (/ERR_CERT_|certificate/.test(cause)) return 'certificate';
  return /(unexpected|to) redirect/.test(cause) ? 'notSobat' : 'noAnswer';
}

export async function checkServer(
  fetch: Fetch,
  server: string,
): Promise<{ oldestConsole: string } | { problem: ServerProblem }> {
  try {
    const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
    const response = await fetch(`${server}/api/site`, { signal });
    const text = await response.text();
    // A proxy answers like this for a server that is down.
    if (response.status >= 500 || response.status === 429) return { problem: 'noAnswer' };
    const answer: unknown = JSON.parse(text);
    return siteAnswer.isValidSync(answer, { strict: true })
      ? { oldestConsole: answer.data.oldestConsole }
      : { problem: 'notSobat' };
  } catch (error) {
    return { problem: error instanceof SyntaxError ? 'notSobat' : problemOf(error) };
  }
}

/** Compares number by number. A pre-release counts as its release. */
export function isOlder(version: string, than: string): boolean {
  const release = (text: string) => text.replace(/[-+].*/, '');
  return release(version).localeCompare(release(than), 'en', { numeric: true }) < 0;
}
