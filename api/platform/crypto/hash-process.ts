// Hashes passwords for the server. It ends when the server closes the channel.
import { hash, verify } from '@node-rs/argon2';

/** Argon2id, the library's default variant, at the cost that OWASP advises. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** With `stored`, it asks whether that is the password's hash. Without, it asks for a new hash. */
export interface HashTask {
  id: number;
  password: string;
  stored?: string;
}

/** There is no result if the stored hash is broken. */
export interface HashReply {
  id: number;
  result?: string | boolean;
}

const reply = (message: HashReply) => process.send?.(message);

// Ctrl+C reaches this process too, while the server is still finishing its requests.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);

process.on('message', ({ id, password, stored }: HashTask) => {
  (stored ? verify(stored, password) : hash(password, COST)).then(
    (result) => reply({ id, result }),
    () => reply({ id }),
  );
});
