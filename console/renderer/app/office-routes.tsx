import type { RouteObject } from 'react-router-dom';
import { Allow } from '#console/renderer/common/allow.tsx';
import { PAYMENT_READERS } from '#console/renderer/entities/payment/payment-readers.ts';
import { OWNERS } from '#console/renderer/common/roles.ts';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';
import { LIST_PATHS } from '../features/lists/list-paths.ts';
import { page } from './lazy-page.ts';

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

export const officeRoutes: RouteObject[] = [
  page('/admin/home', () => import('../features/dashboard/dashboard-page.tsx'), 'DashboardPage'),
  ...memberLists,
  page(
    '/admin/candidates',
    () => import('../features/candidates/candidates-page.tsx'),
    'CandidatesPage',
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
    element: <Allow roles={OWNERS} />,
    children: [
      page('/admin/staff', () => import('../features/staff/staff-page.tsx'), 'StaffPage'),
      page('/admin/notices', () => import('../features/notices/notices-page.tsx'), 'NoticesPage'),
      page('/admin/import', () => import('../features/import/import-page.tsx'), 'ImportPage'),
      page('/admin/holds', () => import('../features/holds/holds-page.tsx'), 'HoldsPage'),
      page('/admin/site', () => import('../features/site/site-page.tsx'), 'SitePage'),
      page(
        '/admin/jobs',
        () => import('../features/failed-jobs/failed-jobs-page.tsx'),
        'FailedJobsPage',
      ),
      page('/admin/backups', () => import('../features/backups/backups-page.tsx'), 'BackupsPage'),
      page('/admin/audit', () => import('../features/audit/audit-page.tsx'), 'AuditPage'),
    ],
  },
];
