import type { RouteObject } from 'react-router-dom';
import { Allow } from '#console/renderer/common/allow.tsx';
import { PAYMENT_READERS } from '#console/renderer/common/payment-readers.ts';
import { OWNERS } from '#console/renderer/common/roles.ts';
import type { ListName } from '../features/lists/member-lists.ts';

function memberList(path: string, name: ListName): RouteObject {
  return {
    path,
    async lazy() {
      const { MemberListPage } = await import('../features/lists/member-list-page.tsx');
      // The key keeps one list's rows from standing in while another loads.
      return { element: <MemberListPage key={name} name={name} /> };
    },
  };
}

export const officeRoutes: RouteObject[] = [
  {
    path: '/admin/home',
    lazy: {
      Component: async () =>
        (await import('../features/dashboard/dashboard-page.tsx')).DashboardPage,
    },
  },
  memberList('/admin/userList', 'active'),
  memberList('/admin/pendingUsers', 'pending'),
  memberList('/admin/rejectedUsers', 'rejected'),
  memberList('/admin/incompleteUsers', 'incomplete'),
  memberList('/admin/members', 'all'),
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
        path: '/admin/audit',
        lazy: {
          Component: async () => (await import('../features/audit/audit-page.tsx')).AuditPage,
        },
      },
    ],
  },
];
