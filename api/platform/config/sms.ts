import type { Language } from '#shared/domain/languages.ts';
import type { SmsTemplate } from '#shared/domain/sms.ts';
import { OperatorError } from '../operator-error.ts';
import { gatewayUrl } from './gateway.ts';
import { matching, readSetting, type Environment } from './reader.ts';

const MSG91_URL = 'https://control.msg91.com';

const word = matching('one word, as MSG91 shows it', /^[!-~]+$/);
const token = matching('at least 24 letters or digits', /^[\w-]{24,}$/);

export const templateSetting = (template: SmsTemplate, language: Language) =>
  `MSG91_${template}_TEMPLATE${language === 'en' ? '' : `_${language}`}`.toUpperCase();

/** `null` when no MSG91 setting is given. */
export function readSms(env: Environment) {
  const given = Object.keys(env).find((name) => name.startsWith('MSG91_') && env[name]?.trim());
  if (!given) return null;

  function needed(name: string) {
    const value = readSetting(env, name, word);
    if (!value) throw new OperatorError(`${name} must be set, because ${given} is.`);
    return value;
  }
  function inEachLanguage(template: SmsTemplate): Record<Language, string> {
    const en = needed(templateSetting(template, 'en'));
    const orEnglish = (language: Language) =>
      readSetting(env, templateSetting(template, language), word) ?? en;
    return { en, hi: orEnglish('hi'), mr: orEnglish('mr') };
  }

  return {
    url: readSetting(env, 'MSG91_URL', gatewayUrl)?.href.replace(/\/$/, '') ?? MSG91_URL,
    authKey: needed('MSG91_AUTH_KEY'),
    templateIds: { code: inEachLanguage('code'), news: inEachLanguage('news') },
    /** With none, there are no delivery reports. */
    reportToken: readSetting(env, 'MSG91_REPORT_TOKEN', token) ?? null,
  };
}

export type SmsSettings = NonNullable<ReturnType<typeof readSms>>;
