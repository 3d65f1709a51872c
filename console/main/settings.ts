import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { object, string } from 'yup';
import type { Keychain } from './host.ts';
import { readServerAddress } from './server-address.ts';
import { writeWholeFile } from './whole-file.ts';

/** A token is only ever held together with the server that issued it. */
export interface Link {
  server: string;
  token?: string;
}

const storedSettings = object({ server: string().required(), signIn: string() }).required();
const storedSignIn = object({ server: string().required(), token: string().required() }).required();

async function readLink(file: string, keychain?: Keychain): Promise<Link | undefined> {
  let link: Link | undefined;
  try {
    const stored = storedSettings.validateSync(JSON.parse(await readFile(file, 'utf8')));
    const address = readServerAddress(stored.server);
    if ('server' in address) link = address;
    if (!stored.signIn || !keychain) return link;
    const opened = await keychain.decrypt(Buffer.from(stored.signIn, 'base64'));
    const signIn = storedSignIn.validateSync(JSON.parse(opened));
    return signIn.server === link?.server ? signIn : link;
  } catch {
    // Whatever is missing or damaged is asked for again.
    return link;
  }
}

/** The chosen server and its sign-in. Without a keychain, the token stays in memory alone. */
export async function openSettings(folder: string, keychain?: Keychain) {
  const file = join(folder, 'server.json');
  let current = await readLink(file, keychain);
  let lastWrite = Promise.resolve();

  async function write(link: Link) {
    const sealed = link.token
      ? await keychain?.encrypt(JSON.stringify(link)).catch(() => undefined)
      : undefined;
    await mkdir(folder, { recursive: true });
    const stored = { server: link.server, signIn: sealed?.toString('base64') };
    await writeWholeFile(file, JSON.stringify(stored));
  }

  return {
    link: () => current,
    /** Takes effect at once. A full disk must not stop the day's work, so it never rejects. */
    keep(link: Link): Promise<void> {
      current = link;
      lastWrite = lastWrite.then(() => write(link)).catch(() => undefined);
      return lastWrite;
    },
  };
}

export type Settings = Awaited<ReturnType<typeof openSettings>>;
