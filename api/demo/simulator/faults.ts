/** How a merchant's call can fail. After `…Afterwards`, the work was done all the same. */
export const CALL_FAULTS = [
  'unauthorised',
  'serverError',
  'serverErrorAfterwards',
  'hang',
  'hangAfterwards',
] as const;

/** `staleWebhook` is out of order: news of an earlier state follows that of the final one. */
const WEBHOOK_FAULTS = [
  'duplicateWebhook',
  'lateWebhook',
  'missingWebhook',
  'staleWebhook',
] as const;

/** In a `lateSuccess` the order fails, and the bank confirms the money later. */
export const PAYMENT_FAULTS = [...WEBHOOK_FAULTS, 'wrongAmount', 'lateSuccess'] as const;

export const REFUND_FAULTS = [
  ...WEBHOOK_FAULTS,
  'refundRefused',
  'refundNotEligible',
  'lowBalance',
  'refundFails',
  'slowRefund',
] as const;

export type Fault =
  (typeof CALL_FAULTS)[number] | (typeof PAYMENT_FAULTS)[number] | (typeof REFUND_FAULTS)[number];

/** Asked each time something could go wrong with the order or refund that has this merchant's id. */
export type ChooseFault = (possible: readonly Fault[], id: string) => Fault | undefined;
