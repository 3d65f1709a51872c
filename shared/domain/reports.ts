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

/** What anyone, member or not, may complain about. */
export const COMPLAINT_TOPICS = [
  'impersonation',
  'obscenePhoto',
  'asksForMoney',
  'harassment',
  'withoutConsent',
  'myData',
  'payment',
  'officialOrder',
  'other',
] as const;
export type ComplaintTopic = (typeof COMPLAINT_TOPICS)[number];

/** Hours that staff have to answer unless the settings say otherwise, after the IT Rules 2021. */
export const DEFAULT_DEADLINE_HOURS = { urgent: 2, order: 3, content: 36, ordinary: 168 };

export const URGENCY: Record<
  ReportCategory | ComplaintTopic | 'appeal',
  keyof typeof DEFAULT_DEADLINE_HOURS
> = {
  impersonation: 'urgent',
  obscenePhoto: 'urgent',
  officialOrder: 'order',
  asksForMoney: 'content',
  harassment: 'content',
  withoutConsent: 'content',
  alreadyMarried: 'ordinary',
  falseDetails: 'ordinary',
  myData: 'ordinary',
  payment: 'ordinary',
  other: 'ordinary',
  appeal: 'ordinary',
};

/** A report is dismissed, or ends in a warning or suspension. An appeal is dismissed or reinstates. */
export const REPORT_ACTIONS = ['dismiss', 'warn', 'suspend', 'reinstate'] as const;
export type ReportAction = (typeof REPORT_ACTIONS)[number];
