/** Why a text message did not arrive. These are stored. */
export const SMS_FAILURES = [
  'keyRefused',
  'noBalance',
  'templateRefused',
  'badNumber',
  'refused',
  'unreachable',
  'noAnswer',
  'undelivered',
  'doNotDisturb',
  'blocked',
  'dailyCap',
] as const;
export type SmsFailure = (typeof SMS_FAILURES)[number];

/** Each must be registered with the carriers, in every language, so there are few. */
export const SMS_TEMPLATES = ['code', 'news'] as const;
export type SmsTemplate = (typeof SMS_TEMPLATES)[number];

/** Past this share of a day's cap, codes go only to numbers that open a profile. */
export const SHARE_FOR_ANY_NUMBER = 0.9;
export const RESERVED_CODES_TO_A_NUMBER = 3;
