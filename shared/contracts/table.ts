import type { InferType, Schema } from 'yup';
import { accountCalls } from './calls/accounts/account.ts';
import { backupCalls } from './calls/site/backups.ts';
import { billingCalls } from './calls/billing.ts';
import { browsingCalls } from './calls/relations/browsing.ts';
import { dashboardCalls } from './calls/dashboard.ts';
import { directoryCalls } from './calls/directory.ts';
import { memberCareCalls } from './calls/office.ts';
import { ownProfileCalls } from './calls/accounts/profiles.ts';
import { reportCalls } from './calls/moderation.ts';
import { reviewCalls } from './calls/review.ts';
import { siteCalls } from './calls/site/public.ts';
import { staffCalls } from './calls/staff.ts';
import { interestCalls } from './calls/relations/interests.ts';
import { messageCalls } from './calls/relations/messages.ts';
import { biodataCalls } from './calls/biodata.ts';
import { matchingCalls } from './calls/search.ts';
import { maskingCalls } from './calls/media.ts';
import { stayingInTouchCalls } from './calls/staying-in-touch.ts';
import { consentCalls } from './calls/consents.ts';
import { complaintCalls } from './calls/complaints.ts';
import { noticeCalls } from './calls/news.ts';
import { keptDataCalls } from './calls/privacy.ts';
import { healthCalls } from './calls/health.ts';
import { siteSettingCalls } from './calls/site/settings.ts';
import { failedJobCalls } from './calls/site/failed-jobs.ts';
import { importCalls } from './calls/import.ts';
import { invitationCalls } from './calls/invitations.ts';

/**
 * Every call, by its path under /api. The router, the typed client, the OpenAPI document and the
 * test of who may call what all come from here. Front ends import only its types.
 */
export const contracts = {
  ...siteCalls,
  ...accountCalls,
  ...billingCalls,
  ...ownProfileCalls,
  ...browsingCalls,
  ...staffCalls,
  ...directoryCalls,
  ...memberCareCalls,
  ...reviewCalls,
  ...reportCalls,
  ...dashboardCalls,
  ...interestCalls,
  ...messageCalls,
  ...biodataCalls,
  ...matchingCalls,
  ...maskingCalls,
  ...stayingInTouchCalls,
  ...consentCalls,
  ...complaintCalls,
  ...noticeCalls,
  ...keptDataCalls,
  ...healthCalls,
  ...siteSettingCalls,
  ...failedJobCalls,
  ...backupCalls,
  ...importCalls,
  ...invitationCalls,
};

export type Contracts = typeof contracts;
export type Path = keyof Contracts;
export type Input<P extends Path> = InferType<Contracts[P]['input']>;
export type Output<P extends Path> = Contracts[P]['output'] extends infer Answer extends Schema
  ? InferType<Answer>
  : never;

type JsonPath<Method> = {
  [P in Path]: Contracts[P] extends { method: Method; output: Schema } ? P : never;
}[Path];
export type GetPath = Exclude<JsonPath<'GET'>, '/openapi.json'>;
export type PostPath = Exclude<JsonPath<'POST'>, '/upload'>;
