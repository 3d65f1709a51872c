import { createTransport, type SendMailOptions } from 'nodemailer';

export interface Mailer {
  sendMail(message: SendMailOptions): Promise<unknown>;
  /** Connects and signs in, and sends nothing. */
  verify?(): Promise<unknown>;
}

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

export function createSmtpMailer(smtpUrl: string): Mailer {
  // Beside a URL, nodemailer reads its options from the query alone.
  const url = new URL(smtpUrl);
  for (const [name, ms] of Object.entries(TIMEOUTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(ms));
  }
  return createTransport(url.href);
}
