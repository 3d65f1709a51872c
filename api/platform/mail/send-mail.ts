import { formatRupees } from '#shared/domain/format.ts';
import type { Language } from '#shared/domain/languages.ts';
import { newPublicId } from '../crypto/tokens.ts';
import { defineJob, PermanentFailure } from '../jobs/job.ts';
import { errorCode } from '../operator-error.ts';
import type { Scope, Services } from '../services.ts';
import { siteSettings } from '../site-settings.ts';
import { sellsPlans } from '../stored-plans.ts';
import { textsIn } from '../texts.ts';

interface Mail {
  /** The same in every attempt, so that a mail program can drop a second copy. */
  id: string;
  to: string;
  subject: string;
  text: string;
  /** Only in mail that version 0.3 queued. */
  expiresAt?: number;
  /** Where a mail program may post to stop mail of this kind (RFC 8058). */
  unsubscribeUrl?: string;
}

const unsubscribeHeaders = (url: string) => ({
  // Prepared, so that it is not folded: some mail programs cannot read it then.
  'List-Unsubscribe': { prepared: true, value: `<${url}>` },
  'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
});

/**
 * A 5xx reply to this letter's addresses or text. Two of those are about the site's account, and
 * are temporary: 530 asks it to sign in, and status 5.4.5 is Gmail's daily limit.
 */
function isRefusedForGood(error: unknown): boolean {
  const { code, response = '' } = error as { code?: string; response?: string };
  const isAboutLetter = code === 'EENVELOPE' || code === 'EMESSAGE';
  return isAboutLetter && /^(?!530)5\d\d(?![ -]5\.4\.5\b)/.test(response);
}

/** For a job, which is tried again when this throws. Anything else uses `tell` or `queueMail`. */
export async function deliverMail(app: Services, mail: Mail): Promise<void> {
  if (mail.expiresAt !== undefined && mail.expiresAt <= app.now()) return;
  if (!app.mailer) throw new Error('SMTP_URL is not set.');
  const { site } = await siteSettings(app);
  const { mailFrom, publicUrl } = app.config;
  const { hostname } = new URL(publicUrl);
  try {
    await app.mailer.sendMail({
      from: { name: site.name, address: mailFrom ?? `no-reply@${hostname}` },
      // The sender stays the operator's: a mail server takes only those that it knows.
      replyTo: site.supportEmail ? { name: '', address: site.supportEmail } : undefined,
      to: { name: '', address: mail.to },
      subject: mail.subject,
      text: mail.text,
      messageId: `<${mail.id}@${hostname}>`,
      headers: mail.unsubscribeUrl ? unsubscribeHeaders(mail.unsubscribeUrl) : undefined,
    });
  } catch (error) {
    // A mail server's own words repeat the address, which does not belong in a log.
    const reply = error instanceof Error && 'responseCode' in error ? error.responseCode : '';
    const Failure = isRefusedForGood(error) ? PermanentFailure : Error;
    throw new Failure(
      `The mail server did not take it: ${errorCode(error)} ${String(reply)}`.trim(),
    );
  }
}

export const sendMail = defineJob<Mail>('mail.send', deliverMail);

export type Letter = keyof TextNamespaces['api-mail']['letters'];

export interface Recipient {
  email: string;
  language: Language;
}

/** The letter in the reader's language, as plain text. */
export async function writeLetter(
  scope: Scope,
  reader: Recipient,
  letter: Letter,
  values: Record<string, string>,
) {
  const t = textsIn(reader.language);
  const { site, feePaise } = await siteSettings(scope);
  const contacts = [site.supportPhone, site.supportEmail].filter(Boolean).join(' · ');
  const fee = formatRupees(feePaise / 100);
  const replace = { ...values, fee, site: site.name, url: scope.config.publicUrl, contacts };
  const context = (await sellsPlans(scope)) ? 'plans' : undefined;
  const text = [
    t('api-mail:greeting'),
    t(`api-mail:letters.${letter}.body`, { replace, context }),
    contacts && t('api-mail:help', { replace }),
    site.name,
  ];
  return {
    to: reader.email,
    subject: t(`api-mail:letters.${letter}.subject`, { replace }),
    text: `${text
      .filter(Boolean)
      .join('\n\n')
      .replaceAll(/\n{3,}/g, '\n\n')}\n`,
  };
}

/** For someone who may have no account. A member is written to with `tell`. */
export async function queueMail(
  scope: Scope,
  { email, language }: { email: string | null; language: Language },
  letter: Extract<Letter, `complaint${string}`>,
  values: Record<string, string>,
): Promise<void> {
  if (!email) return;
  const written = await writeLetter(scope, { email, language }, letter, values);
  await sendMail.enqueue(scope, { ...written, id: newPublicId() });
}
