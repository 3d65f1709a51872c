import type { Migrations } from '#api/platform/db/migrate.ts';
import { up as platform } from './001-platform.ts';
import { up as members } from './002-members.ts';
import { up as access } from './003-access.ts';
import { up as search } from './004-search.ts';
import { up as browsing } from './005-browsing.ts';
import { up as office } from './006-office.ts';
import { up as memberFacts } from './007-member-facts.ts';
import { up as billing } from './008-billing.ts';
import { up as masking } from './009-masking.ts';
import { up as verification } from './010-verification.ts';
import { up as rights } from './011-rights.ts';
import { up as interests } from './012-interests.ts';
import { up as matching } from './013-matching.ts';
import { up as stayingInTouch } from './014-staying-in-touch.ts';
import { up as biodata } from './015-biodata.ts';
import { up as searchIndexes } from './016-search-indexes.ts';
import { up as staffLists } from './017-staff-lists.ts';
import { up as memberImport } from './018-import.ts';
import { up as siteSettings } from './019-site-settings.ts';
import { up as deletedAccounts } from './020-deleted-accounts.ts';
import { up as review } from './021-review.ts';
import { up as repeats } from './022-repeats.ts';
import { up as retiredRoutines } from './023-retired-routines.ts';
import { up as partialDetails } from './024-partial-details.ts';
import { up as dismissals } from './025-dismissals.ts';
import { up as additions } from './026-additions.ts';
import { up as foreignNumbers } from './027-foreign-numbers.ts';
import { up as searchIndex } from './028-search-index.ts';
import { up as officeProfiles } from './029-office-profiles.ts';
import { up as plans } from './030-plans.ts';
import { up as ownWords } from './031-own-words.ts';
import { up as followUps } from './032-follow-ups.ts';
import { up as sharedSignIns } from './033-shared-sign-ins.ts';
import { up as sms } from './034-sms.ts';
import { up as mergedRecords } from './035-merged-records.ts';
import { up as noticeReaders } from './036-notice-readers.ts';
import { up as takeovers } from './037-takeovers.ts';
import { up as introductions } from './038-introductions.ts';
import { up as imports } from './039-imports.ts';
import { up as complaintPhones } from './040-complaint-phones.ts';
import { up as visitorCounts } from './041-visitor-counts.ts';
import { up as push } from './042-push.ts';
import { up as drafts } from './043-drafts.ts';

/**
 * In order. A released migration is never edited: add another.
 * Instants are epoch milliseconds in a bigint, days are text, money is paise, JSON is text.
 */
export const migrations: Migrations = {
  '001-platform': platform,
  '002-members': members,
  '003-access': access,
  '004-search': search,
  '005-browsing': browsing,
  '006-office': office,
  '007-member-facts': memberFacts,
  '008-billing': billing,
  '009-masking': masking,
  '010-verification': verification,
  '011-rights': rights,
  '012-interests': interests,
  '013-matching': matching,
  '014-staying-in-touch': stayingInTouch,
  '015-biodata': biodata,
  '016-search-indexes': searchIndexes,
  '017-staff-lists': staffLists,
  '018-import': memberImport,
  '019-site-settings': siteSettings,
  '020-deleted-accounts': deletedAccounts,
  '021-review': review,
  '022-repeats': repeats,
  '023-retired-routines': retiredRoutines,
  '024-partial-details': partialDetails,
  '025-dismissals': dismissals,
  '026-additions': additions,
  '027-foreign-numbers': foreignNumbers,
  '028-search-index': searchIndex,
  '029-office-profiles': officeProfiles,
  '030-plans': plans,
  '031-own-words': ownWords,
  '032-follow-ups': followUps,
  '033-shared-sign-ins': sharedSignIns,
  '034-sms': sms,
  '035-merged-records': mergedRecords,
  '036-notice-readers': noticeReaders,
  '037-takeovers': takeovers,
  '038-introductions': introductions,
  '039-imports': imports,
  '040-complaint-phones': complaintPhones,
  '041-visitor-counts': visitorCounts,
  '042-push': push,
  '043-drafts': drafts,
};
