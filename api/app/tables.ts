import { Setting } from '#api/platform/db/stored-settings.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import { AnsweredRequest } from '#api/platform/http/do-once.ts';
import { JobRow } from '#api/platform/jobs/model.ts';
import { Counter } from '#api/platform/rate-limit.ts';
import { MemberSession, Staff, StaffSession } from '#api/features/access/models.ts';
import { MailedToken } from '#api/features/accounts/mailed-tokens.ts';
import { Marriage } from '#api/features/accounts/marriage-model.ts';
import { AuditEventRow } from '#api/features/audit/model.ts';
import { Payment, ReceiptRow } from '#api/features/billing/model.ts';
import { ReceiptSeries } from '#api/features/billing/receipts.ts';
import { Refund } from '#api/features/billing/refund-model.ts';
import { LastReminder } from '#api/features/billing/reminders.ts';
import { BiodataRow, LinkRow } from '#api/features/biodata/model.ts';
import { CandidateLink } from '#api/features/consents/candidate.ts';
import { ConsentRow } from '#api/features/consents/ledger.ts';
import { Draft, DraftFile } from '#api/features/drafts/model.ts';
import { FollowUp } from '#api/features/follow-ups/model.ts';
import { ImportedNumber } from '#api/features/import/already-here.ts';
import { IntroductionLinkRow, IntroductionRow } from '#api/features/introductions/model.ts';
import { ImportedPhoto } from '#api/features/import/photos/add-photo.ts';
import { PhotoName } from '#api/features/import/photos/photo-names.ts';
import { ImportedRow, ImportRecord } from '#api/features/members/imports.ts';
import { DocumentClock } from '#api/features/media/erase-document.ts';
import { HeldFile, StoredFile } from '#api/features/media/model.ts';
import { CodeRow } from '#api/features/media/sealed-codes.ts';
import { ProgressRow } from '#api/features/media/upload-progress.ts';
import { IconRow } from '#api/features/site/icons.ts';
import { Story } from '#api/features/site/stories/model.ts';
import { WordsRow } from '#api/features/site/words/model.ts';
import { AdditionRow } from '#api/features/members/additions.ts';
import { DeletedMember, FormerAccount } from '#api/features/members/deleted.ts';
import { LegalHold } from '#api/features/members/legal-holds.ts';
import { Invitation } from '#api/features/members/invitations.ts';
import { ListingRow } from '#api/features/members/listing.ts';
import { Member } from '#api/features/members/model.ts';
import { MemberNumber } from '#api/features/members/numbers.ts';
import { IndexEntry } from '#api/features/members/search-index/entries.ts';
import { IndexHead } from '#api/features/members/search-index/head.ts';
import { ComplaintRow } from '#api/features/moderation/complaints/model.ts';
import { ReportRow } from '#api/features/moderation/reports/model.ts';
import { ReportedMessage } from '#api/features/moderation/reports/reported-messages.ts';
import { Digest } from '#api/features/news/digest/model.ts';
import { PushDevice } from '#api/features/news/push/devices.ts';
import { PushKeys } from '#api/features/news/push/keys.ts';
import { NoticeReader, NoticeRow } from '#api/features/notifications/notices.ts';
import { NoticeRead } from '#api/features/news/notices/queries.ts';
import { NotificationRow } from '#api/features/notifications/store.ts';
import { ExportRow } from '#api/features/office/exports/progress.ts';
import { Block, KeptBlock } from '#api/features/relations/browsing/blocks.ts';
import {
  ContactReveal,
  Favourite,
  KeptContact,
  PhotoRequest,
  ProfileView,
  Visit,
} from '#api/features/relations/browsing/models.ts';
import { Dismissal } from '#api/features/relations/dismissals/model.ts';
import { FavouriteNote } from '#api/features/relations/favourite-notes/model.ts';
import { Inbox } from '#api/features/relations/inbox/revisions.ts';
import { Interest } from '#api/features/relations/interests/model.ts';
import { Conversation, KeptMessage, MessageRow } from '#api/features/relations/messages/models.ts';
import {
  MemberMark,
  PerceptualHashRow,
  PictureBand,
  PictureMatch,
  TextFlagRow,
  Trace,
} from '#api/features/review/flags/tables.ts';
import { ClaimRow, DecisionRow, UndoRow } from '#api/features/review/models.ts';
import { SavedSearch } from '#api/features/search/saved-searches/model.ts';
import { VisitorCount } from '#api/features/search/visitor-counts/model.ts';
import { SmsCode, SmsDay, SmsRow } from '#api/features/sms/model.ts';
import { Tally, TallyChange } from '#api/features/tallies/models.ts';
import { MergedRecord } from '#api/features/members/merged.ts';
import { Confirmation } from '#api/features/members/confirmations.ts';
import { ContactEdit } from '#api/features/accounts/takeover/contact-edits.ts';

/** Every table, room by room, in the order of a member's download. A test holds it to the schema. */
export const TABLES: AnyTable[] = [
  [Member, ListingRow, IndexEntry, IndexHead, Invitation, LegalHold, DeletedMember, FormerAccount],
  [MergedRecord, MemberNumber],
  [StoredFile, HeldFile, CodeRow, DocumentClock, ProgressRow],
  [ConsentRow, CandidateLink],
  [MemberSession, Staff, StaffSession],
  [MailedToken, Confirmation, ContactEdit, Marriage],
  [Payment, Refund, ReceiptRow, ReceiptSeries, LastReminder],
  [Favourite, FavouriteNote, Block, KeptBlock, ProfileView, Visit, ContactReveal, PhotoRequest],
  [Dismissal],
  [AdditionRow, WordsRow, Story, IconRow],
  [Interest, Conversation, MessageRow, KeptMessage, KeptContact, Inbox],
  [NotificationRow],
  [NoticeRow, NoticeReader, NoticeRead, Digest, PushDevice, PushKeys],
  [SmsRow, SmsDay, SmsCode],
  [SavedSearch, VisitorCount],
  [BiodataRow, LinkRow],
  [IntroductionRow, IntroductionLinkRow],
  [DecisionRow, UndoRow, ClaimRow],
  [MemberMark, Trace, PerceptualHashRow, PictureBand, PictureMatch, TextFlagRow],
  [ReportRow, ReportedMessage, ComplaintRow],
  [AuditEventRow],
  [FollowUp],
  [ImportedNumber, ImportRecord, ImportedRow, PhotoName, ImportedPhoto],
  [ExportRow],
  [Draft, DraftFile],
  [Tally, TallyChange],
  [Setting, JobRow, Counter, AnsweredRequest],
].flat();
