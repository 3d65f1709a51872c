import type { Handlers } from '#api/features/access/handlers.ts';
import { accountRoutes } from '#api/features/accounts/routes.ts';
import { auditRoutes } from '#api/features/audit/routes.ts';
import { backupRoutes } from '#api/features/site/backups/routes.ts';
import { billingRoutes } from '#api/features/billing/routes.ts';
import { blockRoutes } from '#api/features/relations/browsing/block-routes.ts';
import { favouriteRoutes } from '#api/features/relations/browsing/favourite-routes.ts';
import { photoRequestRoutes } from '#api/features/relations/browsing/photo-request-routes.ts';
import { profileRoutes } from '#api/features/relations/browsing/profile-routes.ts';
import { dashboardRoutes } from '#api/features/office/dashboard/routes.ts';
import { deletionRoutes } from '#api/features/privacy/deletion/routes.ts';
import { directoryRoutes } from '#api/features/directory/routes.ts';
import { exportRoutes } from '#api/features/office/exports/routes.ts';
import { mediaRoutes } from '#api/features/media/routes.ts';
import { memberCareRoutes } from '#api/features/office/member-care/routes.ts';
import { ownProfileRoutes } from '#api/features/accounts/profiles/routes.ts';
import { reportRoutes } from '#api/features/moderation/reports/routes.ts';
import { reviewRoutes } from '#api/features/review/routes.ts';
import { searchRoutes } from '#api/features/search/routes.ts';
import { siteRoutes } from '#api/features/site/routes.ts';
import { staffManagementRoutes } from '#api/features/staff/management-routes.ts';
import { staffSignInRoutes } from '#api/features/staff/sign-in-routes.ts';
import { interestRoutes } from '#api/features/relations/interests/routes.ts';
import { messageRoutes } from '#api/features/relations/messages/routes.ts';
import { inboxRoutes } from '#api/features/relations/inbox/routes.ts';
import { reportedConversationRoutes } from '#api/features/moderation/reports/reported-conversation.ts';
import { biodataRoutes } from '#api/features/biodata/routes.ts';
import { matchingRoutes } from '#api/features/search/matching/routes.ts';
import { maskingRoutes } from '#api/features/media/masking-routes.ts';
import { activityRoutes } from '#api/features/news/activity/routes.ts';
import { savedSearchRoutes } from '#api/features/search/saved-searches/routes.ts';
import { favouriteNoteRoutes } from '#api/features/relations/favourite-notes/routes.ts';
import { marriageRoutes } from '#api/features/accounts/marriages/routes.ts';
import { digestRoutes } from '#api/features/news/digest/routes.ts';
import { consentRoutes } from '#api/features/consents/routes.ts';
import { complaintRoutes } from '#api/features/moderation/complaints/routes.ts';
import { noticeRoutes } from '#api/features/news/notices/routes.ts';
import { myDataRoutes } from '#api/features/privacy/my-data/routes.ts';
import { holdRoutes } from '#api/features/privacy/deletion/hold-routes.ts';
import { monitoringRoutes } from '#api/features/site/monitoring/routes.ts';
import { siteSettingRoutes } from '#api/features/site/settings-routes.ts';
import { failedJobRoutes } from '#api/features/site/failed-jobs/routes.ts';
import { importRoutes } from '#api/features/import/routes.ts';
import { invitationRoutes } from '#api/features/import/invitations/routes.ts';

/** A contract with no handler does not compile. */
export const handlers: Handlers = {
  ...accountRoutes,
  ...auditRoutes,
  ...backupRoutes,
  ...billingRoutes,
  ...blockRoutes,
  ...favouriteRoutes,
  ...photoRequestRoutes,
  ...profileRoutes,
  ...dashboardRoutes,
  ...deletionRoutes,
  ...directoryRoutes,
  ...exportRoutes,
  ...mediaRoutes,
  ...memberCareRoutes,
  ...ownProfileRoutes,
  ...reportRoutes,
  ...reviewRoutes,
  ...searchRoutes,
  ...siteRoutes,
  ...staffManagementRoutes,
  ...staffSignInRoutes,
  ...interestRoutes,
  ...messageRoutes,
  ...inboxRoutes,
  ...reportedConversationRoutes,
  ...biodataRoutes,
  ...matchingRoutes,
  ...maskingRoutes,
  ...activityRoutes,
  ...savedSearchRoutes,
  ...favouriteNoteRoutes,
  ...marriageRoutes,
  ...digestRoutes,
  ...consentRoutes,
  ...complaintRoutes,
  ...noticeRoutes,
  ...myDataRoutes,
  ...holdRoutes,
  ...monitoringRoutes,
  ...siteSettingRoutes,
  ...failedJobRoutes,
  ...importRoutes,
  ...invitationRoutes,
};
