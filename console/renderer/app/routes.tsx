import type { RouteObject } from 'react-router-dom';
import { Allow } from '#console/renderer/common/allow.tsx';
import { REVIEWERS } from '#console/renderer/common/roles.ts';
import { AccountPage } from '#console/renderer/features/sign-in/account-page.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { Crash } from './crash.tsx';
import { RequireSignIn } from './require-sign-in.tsx';
import { page } from './lazy-page.ts';
import { NotFoundPage } from './not-found-page.tsx';
import { officeRoutes } from './office-routes.tsx';

const pages: RouteObject[] = [
  ...officeRoutes,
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
