import { CallError } from '#shared/contracts/client.ts';

/** Also in memory, for a browser whose storage is switched off. */
const unanswered = new Map<string, string>();

/** Keeps what was typed out of storage. A clash is harmless: the server compares the input too. */
const checksum = (text: string) =>
  text.split('').reduce((sum, unit) => (Math.imul(sum, 31) + unit.charCodeAt(0)) | 0, 0);

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(name) ?? unanswered.get(name);
  } catch {
    return unanswered.get(name);
  }
}

function remember(name: string, key: string | undefined) {
  if (key) unanswered.set(name, key);
  else unanswered.delete(name);
  try {
    if (key) localStorage.setItem(name, key);
    else localStorage.removeItem(name);
  } catch {
    // The key lasts as long as the page.
  }
}

/**
 * Gives the same request the same key until it has been answered, even after a reload or a new
 * sign-in. After that, the same words are a new request.
 */
export async function withRequestKey<Answer>(
  request: string,
  send: (key: string) => Promise<Answer>,
): Promise<Answer> {
  const name = `sobat_request:${checksum(request)}`;
  const earlier = recall(name);
  const key = earlier ?? newKey();
  remember(name, key);
  try {
    const answer = await send(key);
    remember(name, undefined);
    return answer;
  } catch (error) {
    const refused = error instanceof CallError && error.status >= 400 && error.status < 500;
    // A refusal says nothing of an earlier try, which may have gone through.
    if (refused && !earlier) remember(name, undefined);
    throw error;
  }
}
