export const REPORT_CATEGORIES = [
  'impersonation',
  'obscenePhoto',
  'asksForMoney',
  'harassment',
  'alreadyMarried',
  'falseDetails',
  'other',
] as const;
export type ReportCategory = (typeof REPORT_CATEGORIES)[number];

/** Hours that staff have to answer, after the IT Rules 2021: 2 hours, 36 hours or 7 days. */
export const HOURS_TO_ANSWER: Record<ReportCategory | 'appeal', number> = {
  impersonation: 2,
  obscenePhoto: 2,
  asksForMoney: 36,
  harassment: 36,
  alreadyMarried: 168,
  falseDetails: 168,
  other: 168,
  appeal: 168,
};

/** A report is dismissed, or ends in a warning or suspension. An appeal is dismissed or reinstates. */
export const REPORT_ACTIONS = ['dismiss', 'warn', 'suspend', 'reinstate'] as const;
export type ReportAction = (typeof REPORT_ACTIONS)[number];
