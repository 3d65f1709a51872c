import type { Config } from '#api/platform/config/config.ts';
import { createSmtpMailer } from '#api/platform/mail/mailer.ts';
import { errorCode, messageOf } from '#api/platform/operator-error.ts';
import { fault, ok, warning, type Finding } from './finding.ts';

const LOGIN = 'Check the user and password in SMTP_URL; write @ as %40, : as %3A and / as %2F.';
const TLS = 'Check its certificate, and use smtps:// for port 465 but smtp:// for 587.';

/** The server's own words are left out: they can repeat what it was sent. */
function explain(error: unknown): string {
  const code = errorCode(error);
  const reply = error instanceof Error && 'responseCode' in error ? error.responseCode : '';
  const why = `(${[code, reply].join(' ').trim()})`;
  if (code === 'EAUTH' || code === 'ENOAUTH' || reply === 530) {
    return `refused the login ${why}. ${LOGIN}`;
  }
  if (code === 'EENVELOPE' || code === 'EMESSAGE') {
    return `refused the email ${why}. Check the address, and that this account may send as MAIL_FROM.`;
  }
  if (code === 'ETLS' || /ssl|tls|certificate/i.test(messageOf(error))) {
    return `could not make a secure connection ${why}. ${TLS}`;
  }
  return `did not answer ${why}. Check the host and port in SMTP_URL, and any firewall.`;
}

/** Sends nothing, unless there is a `to`. */
export async function checkMail(config: Config, to: string | undefined): Promise<Finding[]> {
  const { smtpUrl, mailFrom, publicUrl } = config;
  if (!smtpUrl) {
    const level = to ? fault : warning;
    return [level('No email can be sent, so no one can recover a password. Set SMTP_URL.')];
  }
  const { host, username } = new URL(smtpUrl);
  const from = mailFrom ?? `no-reply@${URL.parse(publicUrl)?.hostname ?? 'localhost'}`;
  const findings = mailFrom ? [] : [warning(`Email comes from ${from}. Set MAIL_FROM.`)];
  const mailer = createSmtpMailer(smtpUrl);
  try {
    await mailer.verify?.();
    findings.unshift(ok(`${host} ${username ? 'took the login' : 'answered'}.`));
    if (!to) return findings;
    const text = 'This is the test that `sobat doctor` was asked to send. Email works.\n';
    await mailer.sendMail({
      from,
      to: { name: '', address: to },
      subject: 'A test from Sobat',
      text,
    });
    return [...findings, ok(`It took an email for ${to}. See that it arrives, and not as spam.`)];
  } catch (error) {
    return [...findings, fault(`The mail server at ${host} ${explain(error)}`)];
  }
}
