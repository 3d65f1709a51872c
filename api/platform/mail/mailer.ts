import { createTransport, type SendMailOptions } from 'nodemailer';
import { isThisMachine } from '../this-machine.ts';

export interface Mailer {
  sendMail(message: SendMailOptions): Promise<unknown>;
  /** Connects and signs in, and sends nothing. */
  verify?(): Promise<unknown>;
}

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

export function createSmtpMailer(smtpUrl: string): Mailer {
  // Beside a URL, nodemailer reads its options from the query alone.
  const url = new URL(smtpUrl);
  // By itself, nodemailer sends the password and the letters unencrypted if it is offered no TLS.
  const defaults = { ...TIMEOUTS, requireTLS: !isThisMachine(url.hostname) };
  for (const [name, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return createTransport(url.href);
}
