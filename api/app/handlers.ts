import type { Handlers } from '#api/features/access/handlers.ts';
import { accountRoutes } from '#api/features/accounts/routes.ts';
import { auditRoutes } from '#api/features/audit/routes.ts';
import { backupRoutes } from '#api/features/backups/routes.ts';
import { billingRoutes } from '#api/features/billing/routes.ts';
import { blockRoutes } from '#api/features/browsing/block-routes.ts';
import { favouriteRoutes } from '#api/features/browsing/favourite-routes.ts';
import { photoRequestRoutes } from '#api/features/browsing/photo-request-routes.ts';
import { profileRoutes } from '#api/features/browsing/profile-routes.ts';
import { dashboardRoutes } from '#api/features/dashboard/routes.ts';
import { deletionRoutes } from '#api/features/deletion/routes.ts';
import { directoryRoutes } from '#api/features/directory/routes.ts';
import { exportRoutes } from '#api/features/exports/routes.ts';
import { mediaRoutes } from '#api/features/media/routes.ts';
import { memberCareRoutes } from '#api/features/member-care/routes.ts';
import { ownProfileRoutes } from '#api/features/profiles/routes.ts';
import { reportRoutes } from '#api/features/reports/routes.ts';
import { reviewRoutes } from '#api/features/review/routes.ts';
import { searchRoutes } from '#api/features/search/routes.ts';
import { siteRoutes } from '#api/features/site/routes.ts';
import { staffManagementRoutes } from '#api/features/staff/management-routes.ts';
import { staffSignInRoutes } from '#api/features/staff/sign-in-routes.ts';
import { interestRoutes } from '#api/features/interests/routes.ts';
import { messageRoutes } from '#api/features/messages/routes.ts';
import { inboxRoutes } from '#api/features/inbox/routes.ts';
import { reportedConversationRoutes } from '#api/features/reports/reported-conversation.ts';
import { biodataRoutes } from '#api/features/biodata/routes.ts';
import { matchingRoutes } from '#api/features/matching/routes.ts';
import { maskingRoutes } from '#api/features/media/masking-routes.ts';
import { activityRoutes } from '#api/features/activity/routes.ts';
import { savedSearchRoutes } from '#api/features/saved-searches/routes.ts';
import { favouriteNoteRoutes } from '#api/features/favourite-notes/routes.ts';
import { marriageRoutes } from '#api/features/marriages/routes.ts';
import { digestRoutes } from '#api/features/digest/routes.ts';
import { consentRoutes } from '#api/features/consents/routes.ts';
import { complaintRoutes } from '#api/features/complaints/routes.ts';
import { noticeRoutes } from '#api/features/notices/routes.ts';
import { myDataRoutes } from '#api/features/my-data/routes.ts';
import { holdRoutes } from '#api/features/deletion/hold-routes.ts';
import { monitoringRoutes } from '#api/features/monitoring/routes.ts';
import { siteSettingRoutes } from '#api/features/site/settings-routes.ts';
import { failedJobRoutes } from '#api/features/failed-jobs/routes.ts';
import { importRoutes } from '#api/features/import/routes.ts';
import { invitationRoutes } from '#api/features/invitations/routes.ts';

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
