import type { RouteObject } from 'react-router-dom';
import { Allow } from './allow.tsx';
import { page } from './lazy-page.ts';

export const memberRoutes: RouteObject[] = [
  {
    element: <Allow states={['incomplete']} />,
    children: [
      page('/userdetails', () => import('#portal/features/onboarding/details-page.tsx')),
      page('/photoUpload', () => import('#portal/features/photos/first-photos-page.tsx')),
    ],
  },
  {
    element: <Allow states={['incomplete', 'pending', 'active', 'rejected']} />,
    children: [page('/preview', () => import('#portal/features/profile/preview-page.tsx'))],
  },
  {
    element: <Allow states={['pending', 'active', 'rejected']} />,
    children: [
      page('/updateProfile', () => import('#portal/features/edit-profile/edit-profile-page.tsx')),
      page('/updatePhoto', () => import('#portal/features/photos/edit-photos-page.tsx')),
    ],
  },
  {
    element: <Allow states={['pending', 'active']} />,
    children: [
      page('/home', () => import('#portal/features/search/home-page.tsx')),
      page('/saved-search', () => import('#portal/features/search/saved-search-page.tsx')),
      page('/past-contacts', () => import('#portal/features/account/past-contacts-page.tsx')),
      page('/compare', () => import('#portal/features/favourites/compare-page.tsx')),
      page('/details', () => import('#portal/features/profile/profile-page.tsx')),
      page('/not-interested', () => import('#portal/features/matches/not-interested-page.tsx')),
      page('/favorite', () => import('#portal/features/favourites/favourites-page.tsx')),
    ],
  },
  {
    element: <Allow states={['active']} />,
    children: [
      page('/interests', () => import('#portal/features/interests/interests-page.tsx')),
      page('/messages', () => import('#portal/features/messages/messages-page.tsx')),
      page('/matches', () => import('#portal/features/matches/matches-page.tsx')),
      page('/preferences', () => import('#portal/features/matches/preferences-page.tsx')),
      page('/biodata', () => import('#portal/features/biodata/biodata-page.tsx')),
      page('/visitors', () => import('#portal/features/activity/visitors-page.tsx')),
    ],
  },
  {
    element: <Allow states={['rejected', 'suspended']} />,
    children: [page('/status', () => import('#portal/features/status/status-page.tsx'))],
  },
  page('/notifications', () => import('#portal/features/activity/notifications-page.tsx')),
  page('/married', () => import('#portal/features/account/married-page.tsx')),
  page('/consents', () => import('#portal/features/rights/consents-page.tsx')),
  page('/notices', () => import('#portal/features/rights/notices-page.tsx')),
  page('/account', () => import('#portal/features/account/account-page.tsx')),
  page('/add-candidate', () => import('#portal/features/auth/add-candidate-page.tsx')),
  page('/change', () => import('#portal/features/account/change-password-page.tsx')),
];
