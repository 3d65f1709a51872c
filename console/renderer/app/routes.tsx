import type { RouteObject } from 'react-router-dom';
import { Allow } from '#console/renderer/common/allow.tsx';
import { OWNERS, PAYMENT_READERS, REVIEWERS } from '#console/renderer/common/roles.ts';
import { LIST_PATHS } from '#console/renderer/features/lists/list-paths.ts';
import { AccountPage } from '#console/renderer/features/sign-in/account-page.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';
import { Crash } from './crash.tsx';
import { RequireSignIn } from './require-sign-in.tsx';
import { page } from './lazy-page.ts';
import { NotFoundPage } from './not-found-page.tsx';

const memberLists = LIST_PATHS.map(({ name, path }): RouteObject => ({
  path,
  async lazy() {
    const { MemberListPage } = await withScriptTimeout(
      import('../features/lists/member-list-page.tsx'),
    );
    // The key keeps one list's rows from standing in while another loads.
    return { element: <MemberListPage key={name} name={name} /> };
  },
}));

const pages: RouteObject[] = [
  page('/admin/home', () => import('../features/dashboard/dashboard-page.tsx'), 'DashboardPage'),
  page('/admin/today', () => import('../features/today/today-page.tsx'), 'TodayPage'),
  ...memberLists,
  page(
    '/admin/candidates',
    () => import('../features/candidates/candidates-page.tsx'),
    'CandidatesPage',
  ),
  page(
    '/admin/confirmations',
    () => import('../features/confirmations/confirmations-page.tsx'),
    'ConfirmationsPage',
  ),
  page('/admin/matches', () => import('../features/matches/matches-page.tsx'), 'MatchesPage'),
  page(
    '/admin/introductions',
    () => import('../features/introductions/introductions-page.tsx'),
    'IntroductionsPage',
  ),
  page('/admin/decisions', () => import('../features/ledgers/decisions-page.tsx'), 'DecisionsPage'),
  {
    element: <Allow roles={PAYMENT_READERS} />,
    children: [
      page(
        '/admin/payments',
        () => import('../features/ledgers/payments-page.tsx'),
        'PaymentsPage',
      ),
    ],
  },
  {
    element: <Allow roles={OWNERS} orTakesMoney />,
    children: [page('/admin/cash', () => import('../features/cash/cash-page.tsx'), 'CashPage')],
  },
  {
    element: <Allow roles={OWNERS} />,
    children: [
      page('/admin/staff', () => import('../features/staff/staff-page.tsx'), 'StaffPage'),
      page('/admin/plans', () => import('../features/plans/plans-page.tsx'), 'PlansPage'),
      page('/admin/notices', () => import('../features/notices/notices-page.tsx'), 'NoticesPage'),
      page('/admin/import', () => import('../features/import/import-page.tsx'), 'ImportPage'),
      page('/admin/holds', () => import('../features/holds/holds-page.tsx'), 'HoldsPage'),
      page('/admin/site', () => import('../features/site/site-page.tsx'), 'SitePage'),
      page('/admin/words', () => import('../features/words/words-page.tsx'), 'WordsPage'),
      page(
        '/admin/fields',
        () => import('../features/additions/additions-page.tsx'),
        'AdditionsPage',
      ),
      page(
        '/admin/jobs',
        () => import('../features/failed-jobs/failed-jobs-page.tsx'),
        'FailedJobsPage',
      ),
      page('/admin/backups', () => import('../features/backups/backups-page.tsx'), 'BackupsPage'),
      page('/admin/sms', () => import('../features/sms/sms-page.tsx'), 'SmsPage'),
      page('/admin/audit', () => import('../features/audit/audit-page.tsx'), 'AuditPage'),
    ],
  },
  {
    element: <Allow roles={REVIEWERS} />,
    children: [
      page('/admin/review', () => import('../features/review/review-page.tsx'), 'ReviewPage'),
      page('/admin/texts', () => import('../features/review/texts-page.tsx'), 'TextsPage'),
      page('/admin/photos', () => import('../features/review/photos-page.tsx'), 'PhotosPage'),
      page(
        '/admin/complaints',
        () => import('../features/reports/complaints-page.tsx'),
        'ComplaintsPage',
      ),
      page('/admin/reports', () => import('../features/reports/reports-page.tsx'), 'ReportsPage'),
    ],
  },
  page('/admin/counter', () => import('../features/counter/counter-page.tsx'), 'CounterPage'),
  page('/admin/biodatas', () => import('../features/drafts/drafts-page.tsx'), 'DraftsPage'),
  page('/admin/biodatas/check', () => import('../features/drafts/check-page.tsx'), 'CheckPage'),
  page('/admin/userInfo', () => import('../features/member/member-page.tsx'), 'MemberPage'),
  { path: '/admin/account', Component: AccountPage },
  { path: '/admin', element: null },
  { path: '*', Component: NotFoundPage },
];

export const routes: RouteObject[] = [
  {
    Component: RequireSignIn,
    errorElement: <Crash />,
    hydrateFallbackElement: <Spinner page />,
    // A page that fails leaves the top bar standing.
    children: [{ errorElement: <Crash />, children: pages }],
  },
];
