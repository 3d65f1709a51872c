import type { Language } from '#shared/domain/languages.ts';
import type { SmsFailure, SmsTemplate } from '#shared/domain/sms.ts';

export interface Sms {
  /** A stored mobile number. */
  to: string;
  template: SmsTemplate;
  language: Language;
  /** For the template's one variable. */
  value: string;
}

/**
 * `requestId` is what a delivery report will name. After `unreachable` nothing was sent, so it is
 * safe to try again. After `noAnswer` the message may have gone.
 */
export type Submission = { requestId: string | null } | { failure: SmsFailure };

/** All that Sobat needs of a provider. */
export interface SmsGateway {
  /** Does not throw. Success means only that the provider took the message. */
  submit(sms: Sms): Promise<Submission>;
}
