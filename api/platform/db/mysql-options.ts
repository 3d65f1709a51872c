import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { errorCode, OperatorError } from '../operator-error.ts';
import { isThisMachine } from '../this-machine.ts';

// MySQL's own clients and most hosting companies write `ssl-mode` and `ssl-ca`. mysql2 ignores both
// and connects unencrypted, so they are translated here.

const SSL_MODES = ['DISABLED', 'PREFERRED', 'REQUIRED', 'VERIFY_CA', 'VERIFY_IDENTITY'] as const;

const refusal = (rule: string) => new OperatorError(`DATABASE_URL must ${rule}.`);

/** Removes the option from `url`, however it is spelt: `ssl-mode`, `sslMode` or `ssl_mode`. */
function takeOption({ searchParams }: URL, letters: string): string | undefined {
  const given = [...searchParams].filter(
    ([name]) => name.replaceAll(/[-_]/g, '').toLowerCase() === letters,
  );
  for (const [name] of given) searchParams.delete(name);
  return given.at(-1)?.[1];
}

function readAuthority(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    throw refusal(`name a file that can be read in ssl-ca (${errorCode(error)})`);
  }
}

/** Reads a DATABASE_URL into mysql2's options. Traffic that leaves this machine is encrypted. */
export function mysqlOptions(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const typedMode = takeOption(url, 'sslmode');
  const authority = takeOption(url, 'sslca');
  if ([...url.searchParams.keys()].some((name) => /ssl|tls/i.test(name))) {
    throw refusal('ask for TLS with ssl-mode and ssl-ca alone, such as ?ssl-mode=REQUIRED');
  }

  const isLocal = isThisMachine(url.hostname);
  const usual = authority ? 'VERIFY_CA' : isLocal ? 'DISABLED' : 'REQUIRED';
  const mode = SSL_MODES.find((known) => known === (typedMode?.toUpperCase() ?? usual));
  if (!mode) throw refusal(`have an ssl-mode that is one of ${SSL_MODES.join(', ')}`);
  if (mode === 'VERIFY_CA' && !authority) throw refusal('have an ssl-ca file for VERIFY_CA');
  // mysql2 would compare the certificate with "localhost".
  if (mode === 'VERIFY_IDENTITY' && isIP(url.hostname.replaceAll(/[[\]]/g, ''))) {
    throw refusal('give the name of the host for VERIFY_IDENTITY, not its address');
  }

  const common = { uri: url.href, charset: 'utf8mb4', connectTimeout: 5000 };
  // Without TLS, MySQL takes a password only under its RSA key, which has to be asked for.
  if (mode === 'DISABLED') return { ...common, ssl: undefined, allowPublicKeyRetrieval: true };
  const ssl = {
    ca: authority && readAuthority(authority),
    rejectUnauthorized: Boolean(authority) || mode === 'VERIFY_IDENTITY',
    verifyIdentity: mode === 'VERIFY_IDENTITY',
  };
  return { ...common, ssl };
}
