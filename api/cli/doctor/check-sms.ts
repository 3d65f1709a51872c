import { LANGUAGES } from '#shared/domain/languages.ts';
import { SMS_TEMPLATES, type SmsFailure } from '#shared/domain/sms.ts';
import type { Config } from '#api/platform/config/config.ts';
import { templateSetting } from '#api/platform/config/sms.ts';
import { createMsg91 } from '#api/platform/sms/msg91.ts';
import { SAMPLE_VALUES } from '#api/platform/sms/templates.ts';
import { fault, ok, warningsAmong, type Finding } from './finding.ts';

const ADVICE: Partial<Record<SmsFailure, string>> = {
  keyRefused: "Check MSG91_AUTH_KEY, and that MSG91 allows this machine's address.",
  noBalance: 'Add to your balance at MSG91.',
  templateRefused: "Check that it is MSG91's id, not DLT's, and that the template is approved.",
  badNumber: 'Check the number.',
  unreachable: 'Check that this machine can reach it, and try again.',
  noAnswer: 'It gave no answer that could be read. Try again.',
};

/** Sends nothing, unless there is a `to`: MSG91 has no other way to try a key or a template. */
export async function checkSms({ sms }: Config, to: string | undefined): Promise<Finding[]> {
  if (!sms) {
    return to
      ? [fault('No text message can be sent. Set the MSG91_ settings.')]
      : [ok('Off, so members sign in by password. To change that, set the MSG91_ settings.')];
  }
  const { host } = new URL(sms.url);
  const findings = warningsAmong([
    !sms.reportToken && 'No one will learn of a message that is lost. Set MSG91_REPORT_TOKEN.',
  ]);
  if (!to) return [ok(`Set up for ${host}. Only --sms-to can test it.`), ...findings];

  for (const template of SMS_TEMPLATES) {
    const ids = sms.templateIds[template];
    for (const language of LANGUAGES.filter((each) => each === 'en' || ids[each] !== ids.en)) {
      const value = SAMPLE_VALUES[template];
      const answer = await createMsg91(sms).submit({ to, template, language, value });
      const setting = templateSetting(template, language);
      if ('failure' in answer) {
        const advice = ADVICE[answer.failure] ?? "MSG91's dashboard gives the reason.";
        return [...findings, fault(`${host} did not take ${setting}. ${advice}`)];
      }
      findings.push(ok(`${host} took ${setting} for ${to}. See that it arrives.`));
    }
  }
  return findings;
}
