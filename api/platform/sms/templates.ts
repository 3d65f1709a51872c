import type { Language } from '#shared/domain/languages.ts';
import type { SmsTemplate } from '#shared/domain/sms.ts';
import { textsIn } from '../texts.ts';

/** Each template's one variable, with the type that DLT asks for. */
export const VARIABLES = {
  code: { name: 'code', type: 'numeric' },
  news: { name: 'profile', type: 'alphanumeric' },
} as const satisfies Record<SmsTemplate, unknown>;

export const SAMPLE_VALUES = { code: '482913', news: 'SB100234' };

export interface Sender {
  siteName: string;
  publicUrl: string;
}

/** The wording to register. The provider holds it, and Sobat sends only the value. */
export function templateText(
  { siteName, publicUrl }: Sender,
  template: SmsTemplate,
  language: Language,
  value: string,
): string {
  const host = new URL(publicUrl).hostname;
  const text = textsIn(language)(`api-sms:template.${template}`, { site: siteName, host, value });
  // A phone offers the code to the site that this last line names.
  return template === 'code' ? `${text}\n\n@${host} #${value}` : text;
}
