import type { InferType, Schema } from 'yup';
import { accountCalls } from './calls/accounts/account.ts';
import { codeCalls } from './calls/accounts/codes.ts';
import { familyCalls } from './calls/accounts/family.ts';
import { ownProfileCalls } from './calls/accounts/profiles.ts';
import { takeoverCalls } from './calls/accounts/takeover.ts';
import { auditCalls } from './calls/audit.ts';
import { billingCalls } from './calls/billing/payments.ts';
import { planCalls } from './calls/billing/plans.ts';
import { biodataCalls } from './calls/biodata.ts';
import { consentCalls } from './calls/consents.ts';
import { directoryCalls } from './calls/directory.ts';
import { draftCalls } from './calls/drafts.ts';
import { importCalls } from './calls/import.ts';
import { introductionCalls } from './calls/introductions.ts';
import { mediaCalls } from './calls/media.ts';
import { moderationCalls } from './calls/moderation.ts';
import { newsCalls } from './calls/news.ts';
import { mergeCalls } from './calls/office/merge.ts';
import { officeCalls } from './calls/office/work.ts';
import { officeProfileCalls } from './calls/office/profiles.ts';
import { privacyCalls } from './calls/privacy.ts';
import { browsingCalls } from './calls/relations/browsing.ts';
import { interestCalls } from './calls/relations/interests.ts';
import { messageCalls } from './calls/relations/messages.ts';
import { reviewCalls } from './calls/review.ts';
import { searchCalls } from './calls/search.ts';
import { additionCalls } from './calls/site/additions.ts';
import { backupCalls } from './calls/site/backups.ts';
import { failedJobCalls } from './calls/site/failed-jobs.ts';
import { publicSiteCalls } from './calls/site/public.ts';
import { siteSettingCalls } from './calls/site/settings.ts';
import { setupCalls } from './calls/site/setup.ts';
import { wordsCalls } from './calls/site/words.ts';
import { smsCalls } from './calls/sms.ts';
import { staffCalls } from './calls/staff.ts';
import { todayCalls } from './calls/today.ts';
import type { noInput } from './schema/input.ts';

/**
 * Every call, by its path under /api. The router, the typed client, the OpenAPI document and the
 * test of who may call what all come from here. Front ends import only its types.
 */
export const contracts = {
  ...accountCalls,
  ...codeCalls,
  ...familyCalls,
  ...ownProfileCalls,
  ...takeoverCalls,
  ...auditCalls,
  ...billingCalls,
  ...planCalls,
  ...biodataCalls,
  ...consentCalls,
  ...directoryCalls,
  ...draftCalls,
  ...importCalls,
  ...introductionCalls,
  ...mediaCalls,
  ...moderationCalls,
  ...newsCalls,
  ...mergeCalls,
  ...officeCalls,
  ...officeProfileCalls,
  ...privacyCalls,
  ...browsingCalls,
  ...interestCalls,
  ...messageCalls,
  ...reviewCalls,
  ...searchCalls,
  ...additionCalls,
  ...backupCalls,
  ...failedJobCalls,
  ...publicSiteCalls,
  ...siteSettingCalls,
  ...setupCalls,
  ...wordsCalls,
  ...smsCalls,
  ...staffCalls,
  ...todayCalls,
};

export type Contracts = typeof contracts;
export type Path = keyof Contracts;

type InputSchemas = {
  [P in Path]: Contracts[P] extends { input: infer Given extends Schema } ? Given : typeof noInput;
};
export type Input<P extends Path> = InferType<InputSchemas[P]>;
export type Output<P extends Path> = Contracts[P]['output'] extends infer Answer extends Schema
  ? InferType<Answer>
  : never;

type JsonPath<Method> = {
  [P in Path]: Contracts[P] extends { method: Method; output: Schema } ? P : never;
}[Path];
export type GetPath = Exclude<JsonPath<'GET'>, '/openapi.json'>;
export type PostPath = Exclude<JsonPath<'POST'>, '/upload' | '/admin/upload'>;
