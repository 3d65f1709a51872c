import type { Handlers } from '#api/features/access/handlers.ts';
import { codeRoutes } from '#api/features/accounts/codes/routes.ts';
import { candidateRoutes } from '#api/features/accounts/family/routes.ts';
import { marriageRoutes } from '#api/features/accounts/marriage-routes.ts';
import { ownProfileRoutes } from '#api/features/accounts/profiles/routes.ts';
import { accountRoutes } from '#api/features/accounts/routes.ts';
import { auditRoutes } from '#api/features/audit/routes.ts';
import { billingRoutes } from '#api/features/billing/routes.ts';
import { planRoutes } from '#api/features/billing/plans/routes.ts';
import { biodataRoutes } from '#api/features/biodata/routes.ts';
import { consentRoutes } from '#api/features/consents/routes.ts';
import { directoryRoutes } from '#api/features/directory/routes.ts';
import { draftRoutes } from '#api/features/drafts/routes.ts';
import { invitationRoutes } from '#api/features/accounts/takeover/routes.ts';
import { importRoutes } from '#api/features/import/routes.ts';
import { deskRoutes } from '#api/features/introductions/desk-routes.ts';
import { familyRoutes } from '#api/features/introductions/family-routes.ts';
import { mediaRoutes } from '#api/features/media/routes.ts';
import { complaintRoutes } from '#api/features/moderation/complaints/routes.ts';
import { reportedConversationRoutes } from '#api/features/moderation/reports/conversation-routes.ts';
import { reportRoutes } from '#api/features/moderation/reports/routes.ts';
import { activityRoutes } from '#api/features/news/activity/routes.ts';
import { digestRoutes } from '#api/features/news/digest/routes.ts';
import { pushRoutes } from '#api/features/news/push/routes.ts';
import { noticeRoutes } from '#api/features/news/notices/routes.ts';
import { dashboardRoutes } from '#api/features/office/dashboard/routes.ts';
import { exportRoutes } from '#api/features/office/exports/routes.ts';
import { mergeRoutes } from '#api/features/office/merge/routes.ts';
import { memberCareRoutes } from '#api/features/office/member-care/routes.ts';
import { officeProfileRoutes } from '#api/features/office/profiles/routes.ts';
import { holdRoutes } from '#api/features/privacy/deletion/hold-routes.ts';
import { deletionRoutes } from '#api/features/privacy/deletion/routes.ts';
import { myDataRoutes } from '#api/features/privacy/my-data/routes.ts';
import { blockRoutes } from '#api/features/relations/browsing/block-routes.ts';
import { dismissalRoutes } from '#api/features/relations/dismissals/routes.ts';
import { favouriteRoutes } from '#api/features/relations/browsing/favourite-routes.ts';
import { photoRequestRoutes } from '#api/features/relations/browsing/photo-request-routes.ts';
import { profileRoutes } from '#api/features/relations/browsing/profile-routes.ts';
import { favouriteNoteRoutes } from '#api/features/relations/favourite-notes/routes.ts';
import { inboxRoutes } from '#api/features/relations/inbox/routes.ts';
import { interestRoutes } from '#api/features/relations/interests/routes.ts';
import { messageRoutes } from '#api/features/relations/messages/routes.ts';
import { reviewRoutes } from '#api/features/review/routes.ts';
import { matchingRoutes } from '#api/features/search/matching/routes.ts';
import { searchRoutes } from '#api/features/search/routes.ts';
import { savedSearchRoutes } from '#api/features/search/saved-searches/routes.ts';
import { visitorCountRoutes } from '#api/features/search/visitor-counts/routes.ts';
import { backupRoutes } from '#api/features/site/backup-routes.ts';
import { failedJobRoutes } from '#api/features/site/failed-jobs/routes.ts';
import { monitoringRoutes } from '#api/features/site/monitoring/routes.ts';
import { additionRoutes } from '#api/features/site/additions/routes.ts';
import { setupRoutes } from '#api/features/site/setup/routes.ts';
import { wordsRoutes } from '#api/features/site/words/routes.ts';
import { siteRoutes } from '#api/features/site/routes.ts';
import { smsRoutes } from '#api/features/sms/routes.ts';
import { staffManagementRoutes } from '#api/features/staff/management-routes.ts';
import { staffSignInRoutes } from '#api/features/staff/sign-in-routes.ts';
import { confirmationRoutes } from '#api/features/accounts/takeover/confirmation-routes.ts';
import { todayRoutes } from '#api/features/today/routes.ts';

/** A contract with no handler does not compile. */
export const handlers: Handlers = {
  ...codeRoutes,
  ...candidateRoutes,
  ...marriageRoutes,
  ...ownProfileRoutes,
  ...accountRoutes,
  ...auditRoutes,
  ...billingRoutes,
  ...planRoutes,
  ...biodataRoutes,
  ...consentRoutes,
  ...directoryRoutes,
  ...draftRoutes,
  ...invitationRoutes,
  ...confirmationRoutes,
  ...importRoutes,
  ...deskRoutes,
  ...familyRoutes,
  ...mediaRoutes,
  ...complaintRoutes,
  ...reportedConversationRoutes,
  ...reportRoutes,
  ...activityRoutes,
  ...digestRoutes,
  ...noticeRoutes,
  ...pushRoutes,
  ...dashboardRoutes,
  ...exportRoutes,
  ...memberCareRoutes,
  ...mergeRoutes,
  ...officeProfileRoutes,
  ...holdRoutes,
  ...deletionRoutes,
  ...myDataRoutes,
  ...blockRoutes,
  ...favouriteRoutes,
  ...dismissalRoutes,
  ...photoRequestRoutes,
  ...profileRoutes,
  ...favouriteNoteRoutes,
  ...inboxRoutes,
  ...interestRoutes,
  ...messageRoutes,
  ...reviewRoutes,
  ...matchingRoutes,
  ...searchRoutes,
  ...savedSearchRoutes,
  ...visitorCountRoutes,
  ...backupRoutes,
  ...failedJobRoutes,
  ...monitoringRoutes,
  ...siteRoutes,
  ...setupRoutes,
  ...wordsRoutes,
  ...additionRoutes,
  ...smsRoutes,
  ...staffManagementRoutes,
  ...staffSignInRoutes,
  ...todayRoutes,
};
