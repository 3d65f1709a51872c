import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { createSmtpMailer } from './mailer.ts';

/** Sobat takes this for another machine. macOS does not answer at it. */
const ELSEWHERE = '127.0.0.2';
const IS_MAC = process.platform === 'darwin';
const LETTER = { from: 'office@example.com', to: 'asha@example.com', text: 'A reset link' };

/** It would take a password unencrypted. Its certificate is self-signed. */
async function mailServer(host, disabledCommands) {
  const heard = [];
  const server = new SMTPServer({
    disabledCommands,
    allowInsecureAuth: true,
    authOptional: true,
    disableReverseLookup: true,
    logger: false,
    onAuth(_login, { secure }, done) {
      heard.push({ what: 'password', secure });
      done(null, { user: 'sobat' });
    },
    onData(stream, { secure }, done) {
      heard.push({ what: 'letter', secure });
      stream.resume().on('end', done);
    },
  }).on('error', () => {});
  const listener = server.listen(0, host);
  await once(listener, 'listening');
  onTestFinished(() => new Promise((closed) => server.close(closed)));
  const send = (login, query = '') =>
    createSmtpMailer(`smtp://${login}${host}:${listener.address().port}${query}`).sendMail(LETTER);
  return { heard, send };
}

test.skipIf(IS_MAC)(
  'nothing goes to another machine that offers no TLS, unless the address says so',
  async () => {
    const { heard, send } = await mailServer(ELSEWHERE, ['STARTTLS']);
    await expect(send('sobat:hunter2@')).rejects.toMatchObject({ code: 'ETLS' });
    await expect(send('sobat:hunter2@', '?ignoreTLS=true')).rejects.toMatchObject({ code: 'ETLS' });
    await expect(send('')).rejects.toMatchObject({ code: 'ETLS' });
    expect(heard).toEqual([]);

    await send('', '?requireTLS=false');
    expect(heard).toEqual([{ what: 'letter', secure: false }]);
  },
);

test.skipIf(IS_MAC)(
  'another machine gets the password over TLS, once its certificate is trusted',
  async () => {
    const { heard, send } = await mailServer(ELSEWHERE, []);
    await expect(send('sobat:hunter2@')).rejects.toThrow(/certificate/);
    expect(heard).toEqual([]);

    await send('sobat:hunter2@', '?tls.rejectUnauthorized=false');
    expect(heard).toEqual([
      { what: 'password', secure: true },
      { what: 'letter', secure: true },
    ]);
  },
);

test('a mail server on this machine needs no TLS', async () => {
  const { heard, send } = await mailServer('127.0.0.1', ['STARTTLS']);
  await send('sobat:hunter2@');
  expect(heard.map(({ what }) => what)).toEqual(['password', 'letter']);
});
