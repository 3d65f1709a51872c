import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback that wants a password and keeps what it is sent. */
export async function startSmtpServer() {
  const received: { recipients: string[]; mail: ParsedMail }[] = [];
  const state = { refusing: false, responseCode: 451, words: 'Not now' };
  const refusal = (address: string) =>
    Object.assign(new Error(`${state.words}, ${address}`), { responseCode: state.responseCode });
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth({ username, password }, _session, done) {
      if (username === 'sobat' && password === 'p@ss word') done(null, { user: username });
      else done(new Error('Wrong password'));
    },
    onRcptTo: ({ address }, _session, done) => done(state.refusing ? refusal(address) : undefined),
    onData(stream, { envelope }, done) {
      simpleParser(stream).then((mail) => {
        received.push({ recipients: envelope.rcptTo.map(({ address }) => address), mail });
        done();
      }, done);
    },
  });
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return {
    url: `smtp://sobat:p%40ss%20word@127.0.0.1:${(listener.address() as AddressInfo).port}`,
    received,
    state,
    close: () => new Promise<void>((closed) => server.close(closed)),
  };
}
