import { appendFile, readFile } from 'node:fs/promises';
import type { Middleware } from 'koa';
import { createTransport } from 'nodemailer';
import { languageOf } from '#api/platform/http/language.ts';
import type { Mailer } from '#api/platform/mail/mailer.ts';
import { mailboxPage, type SentMail } from './mailbox-page.ts';

/** Keeps e-mail in a file, a JSON line each, instead of sending it. */
export function createMailbox(file: string) {
  const composer = createTransport({ jsonTransport: true });

  const mailer: Mailer = {
    async sendMail(message) {
      const { envelope } = await composer.sendMail(message);
      const { subject, text } = message;
      await appendFile(file, `${JSON.stringify({ to: envelope.to[0], subject, text })}\n`);
    },
  };

  /** Newest first. */
  async function read(): Promise<SentMail[]> {
    await appendFile(file, '');
    // The last piece is empty, or a line that is still being written.
    const lines = (await readFile(file, 'utf8')).split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line) as SentMail).toReversed();
  }

  const serve: Middleware = async (ctx, next) => {
    if (ctx.path !== '/dev/mail') return next() as Promise<void>;
    const mails = await read();
    ctx.set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' });
    ctx.body = ctx.accepts('html', 'json') === 'json' ? mails : mailboxPage(mails, languageOf(ctx));
  };

  return { mailer, read, serve };
}
