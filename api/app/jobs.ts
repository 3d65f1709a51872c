import { sweepSessions } from '#api/features/access/sweep.ts';
import { watchPayment } from '#api/features/billing/settle.ts';
import { giveDraftPhotos } from '#api/features/drafts/accept.ts';
import { sweepDrafts } from '#api/features/drafts/end.ts';
import { readDrafts } from '#api/features/drafts/read.ts';
import { eraseKeptConversations } from '#api/features/privacy/deletion/kept-for-others.ts';
import {
  catchUpOnDeleted,
  purgeDeleted,
  removeUnpaid,
} from '#api/features/privacy/deletion/routines.ts';
import { eraseBytes, sweepFiles } from '#api/features/media/file-use.ts';
import { inLane, type Runnable } from '#api/platform/jobs/job.ts';
import { sendMail } from '#api/platform/mail/send-mail.ts';
import { sweepRateLimits } from '#api/platform/rate-limit.ts';
import { watchRefund } from '#api/features/billing/settle-refund.ts';
import { remindOfRenewal } from '#api/features/billing/reminders.ts';
import { endWithMarriage } from '#api/features/billing/plans/end-with-marriage.ts';
import { refreshEntries } from '#api/features/search/refresh-entries.ts';
import { sendLetter } from '#api/features/news/send-letter.ts';
import { pushNews } from '#api/features/news/delivery/push-news.ts';
import { routeNews } from '#api/features/news/delivery/route-news.ts';
import { sweepActivity } from '#api/features/news/activity/sweep.ts';
import { watchSavedSearches } from '#api/features/search/saved-searches/watch.ts';
import { sweepVisitorCounts } from '#api/features/search/visitor-counts/model.ts';
import { sendDigest } from '#api/features/news/digest/send.ts';
import { startDigests, walkDigests } from '#api/features/news/digest/rounds.ts';
import { eraseDocuments } from '#api/features/media/erase-document.ts';
import { finishDecisionLater } from '#api/features/review/finish.ts';
import { indexPictures } from '#api/features/review/flags/index-pictures.ts';
import { spreadNotice } from '#api/features/news/notices/send.ts';
import { foldTallies } from '#api/features/tallies/upkeep.ts';
import { sendInvitations } from '#api/features/news/send-invitations.ts';
import { sweepFollowUps } from '#api/features/today/open-follow-ups.ts';
import { drawMissingIcons } from '#api/features/site/icons.ts';
import { remindOfRegistration } from '#api/features/site/setup/renewal.ts';
import { sweepAnswers } from '#api/platform/http/do-once.ts';
import { applyEarlyReport, submitSms, sweepSms } from '#api/features/sms/delivery.ts';
import { sendIfMember } from '#api/features/sms/reserve.ts';
import { maskStoredText } from './mask-stored-text.ts';

export const jobs: Runnable[] = [
  // The last two only queue mail. They share its lane, so that each batch waits for the one before.
  ...inLane('mail', [sendMail, sendLetter, sendDigest, sendInvitations, walkDigests, spreadNotice]),
  ...inLane('gateway', [watchPayment, watchRefund]),
  ...inLane('smsCodes', [submitSms.code, sendIfMember]),
  ...inLane('smsNews', [submitSms.news]),
  ...inLane('push', [pushNews]),
  ...inLane('storage', [eraseBytes, indexPictures]),
  ...inLane('drafts', [readDrafts, giveDraftPhotos]),
  sweepDrafts,
  sweepFiles,
  sweepSessions,
  sweepRateLimits,
  sweepAnswers,
  sweepSms,
  applyEarlyReport,
  removeUnpaid,
  purgeDeleted,
  eraseKeptConversations,
  catchUpOnDeleted,
  remindOfRenewal,
  endWithMarriage,
  remindOfRegistration,
  drawMissingIcons,
  refreshEntries,
  maskStoredText,
  routeNews,
  sweepActivity,
  sweepFollowUps,
  sweepVisitorCounts,
  watchSavedSearches,
  startDigests,
  eraseDocuments,
  finishDecisionLater,
  foldTallies,
];
