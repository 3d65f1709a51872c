import type { RouteObject } from 'react-router-dom';
import { Allow } from '#console/renderer/common/allow.tsx';
import { REVIEWERS } from '#console/renderer/common/roles.ts';
import { AccountPage } from '#console/renderer/features/sign-in/account-page.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { Crash } from './crash.tsx';
import { Entrance } from './entrance.tsx';
import { NotFoundPage } from './not-found-page.tsx';
import { officeRoutes } from './office-routes.tsx';

const pages: RouteObject[] = [
  ...officeRoutes,
  {
    element: <Allow roles={REVIEWERS} />,
    children: [
      {
        path: '/admin/review',
        lazy: {
          Component: async () =>
            (await import('#console/renderer/features/review/review-page.tsx')).ReviewPage,
        },
      },
      {
        path: '/admin/texts',
        lazy: {
          Component: async () =>
            (await import('#console/renderer/features/review/texts-page.tsx')).TextsPage,
        },
      },
      {
        path: '/admin/photos',
        lazy: {
          Component: async () =>
            (await import('#console/renderer/features/review/photos-page.tsx')).PhotosPage,
        },
      },
      {
        path: '/admin/complaints',
        lazy: {
          Component: async () =>
            (await import('#console/renderer/features/reports/complaints-page.tsx')).ComplaintsPage,
        },
      },
      {
        path: '/admin/reports',
        lazy: {
          Component: async () =>
            (await import('#console/renderer/features/reports/reports-page.tsx')).ReportsPage,
        },
      },
    ],
  },
  {
    path: '/admin/userInfo',
    lazy: {
      Component: async () =>
        (await import('#console/renderer/features/member/member-page.tsx')).MemberPage,
    },
  },
  { path: '/admin/account', Component: AccountPage },
  { path: '/admin', element: null },
  { path: '*', Component: NotFoundPage },
];

export const routes: RouteObject[] = [
  {
    Component: Entrance,
    errorElement: <Crash />,
    hydrateFallbackElement: <Spinner page />,
    // A page that fails leaves the top bar standing.
    children: [{ errorElement: <Crash />, children: pages }],
  },
];
