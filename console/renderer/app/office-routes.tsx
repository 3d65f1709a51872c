import type { RouteObject } from 'react-router-dom';
import { Allow } from '#console/renderer/common/allow.tsx';
import { PAYMENT_READERS } from '#console/renderer/common/payment-readers.ts';
import { OWNERS } from '#console/renderer/common/roles.ts';
import { LIST_PATHS } from '../features/lists/list-paths.ts';

const memberLists = LIST_PATHS.map(({ name, path }): RouteObject => ({
  path,
  async lazy() {
    const { MemberListPage } = await import('../features/lists/member-list-page.tsx');
    // The key keeps one list's rows from standing in while another loads.
    return { element: <MemberListPage key={name} name={name} /> };
  },
}));

export const officeRoutes: RouteObject[] = [
  {
    path: '/admin/home',
    lazy: {
      Component: async () =>
        (await import('../features/dashboard/dashboard-page.tsx')).DashboardPage,
    },
  },
  ...memberLists,
  {
    path: '/admin/decisions',
    lazy: {
      Component: async () => (await import('../features/ledgers/decisions-page.tsx')).DecisionsPage,
    },
  },
  {
    element: <Allow roles={PAYMENT_READERS} />,
    children: [
      {
        path: '/admin/payments',
        lazy: {
          Component: async () =>
            (await import('../features/ledgers/payments-page.tsx')).PaymentsPage,
        },
      },
    ],
  },
  {
    element: <Allow roles={OWNERS} />,
    children: [
      {
        path: '/admin/staff',
        lazy: {
          Component: async () => (await import('../features/staff/staff-page.tsx')).StaffPage,
        },
      },
      {
        path: '/admin/notices',
        lazy: {
          Component: async () => (await import('../features/notices/notices-page.tsx')).NoticesPage,
        },
      },
      {
        path: '/admin/import',
        lazy: {
          Component: async () => (await import('../features/import/import-page.tsx')).ImportPage,
        },
      },
      {
        path: '/admin/holds',
        lazy: {
          Component: async () => (await import('../features/holds/holds-page.tsx')).HoldsPage,
        },
      },
      {
        path: '/admin/site',
        lazy: {
          Component: async () => (await import('../features/site/site-page.tsx')).SitePage,
        },
      },
      {
        path: '/admin/jobs',
        lazy: {
          Component: async () =>
            (await import('../features/failed-jobs/failed-jobs-page.tsx')).FailedJobsPage,
        },
      },
      {
        path: '/admin/audit',
        lazy: {
          Component: async () => (await import('../features/audit/audit-page.tsx')).AuditPage,
        },
      },
    ],
  },
];
