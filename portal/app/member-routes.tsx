import type { RouteObject } from 'react-router-dom';
import { Allow } from './allow.tsx';
import { page } from './lazy-page.ts';

export const memberRoutes: RouteObject[] = [
  {
    element: <Allow states={['incomplete']} />,
    children: [
      page(
        '/userdetails',
        () => import('#portal/features/onboarding/details-page.tsx'),
        'DetailsPage',
      ),
      page(
        '/photoUpload',
        () => import('#portal/features/photos/first-photos-page.tsx'),
        'FirstPhotosPage',
      ),
    ],
  },
  {
    element: <Allow states={['incomplete', 'pending', 'active', 'rejected']} />,
    children: [
      page('/preview', () => import('#portal/features/profile/preview-page.tsx'), 'PreviewPage'),
    ],
  },
  {
    element: <Allow states={['pending', 'active', 'rejected']} />,
    children: [
      page(
        '/updateProfile',
        () => import('#portal/features/edit-profile/edit-profile-page.tsx'),
        'EditProfilePage',
      ),
      page(
        '/updatePhoto',
        () => import('#portal/features/photos/edit-photos-page.tsx'),
        'EditPhotosPage',
      ),
    ],
  },
  {
    element: <Allow states={['pending', 'active']} />,
    children: [
      page('/home', () => import('#portal/features/search/home-page.tsx'), 'HomePage'),
      page(
        '/saved-search',
        () => import('#portal/features/search/saved-search-page.tsx'),
        'SavedSearchPage',
      ),
      page(
        '/past-contacts',
        () => import('#portal/features/account/past-contacts-page.tsx'),
        'PastContactsPage',
      ),
      page('/compare', () => import('#portal/features/favourites/compare-page.tsx'), 'ComparePage'),
      page('/details', () => import('#portal/features/profile/profile-page.tsx'), 'ProfilePage'),
      page(
        '/favorite',
        () => import('#portal/features/favourites/favourites-page.tsx'),
        'FavouritesPage',
      ),
    ],
  },
  {
    element: <Allow states={['active']} />,
    children: [
      page(
        '/interests',
        () => import('#portal/features/interests/interests-page.tsx'),
        'InterestsPage',
      ),
      page(
        '/messages',
        () => import('#portal/features/messages/messages-page.tsx'),
        'MessagesPage',
      ),
      page('/matches', () => import('#portal/features/matches/matches-page.tsx'), 'MatchesPage'),
      page(
        '/preferences',
        () => import('#portal/features/matches/preferences-page.tsx'),
        'PreferencesPage',
      ),
      page('/biodata', () => import('#portal/features/biodata/biodata-page.tsx'), 'BiodataPage'),
      page(
        '/visitors',
        () => import('#portal/features/activity/visitors-page.tsx'),
        'VisitorsPage',
      ),
    ],
  },
  {
    element: <Allow states={['rejected', 'suspended']} />,
    children: [
      page('/status', () => import('#portal/features/status/status-page.tsx'), 'StatusPage'),
    ],
  },
  page(
    '/notifications',
    () => import('#portal/features/activity/notifications-page.tsx'),
    'NotificationsPage',
  ),
  page('/married', () => import('#portal/features/account/married-page.tsx'), 'MarriedPage'),
  page('/consents', () => import('#portal/features/rights/consents-page.tsx'), 'ConsentsPage'),
  page('/notices', () => import('#portal/features/rights/notices-page.tsx'), 'NoticesPage'),
  page('/account', () => import('#portal/features/account/account-page.tsx'), 'AccountPage'),
  page(
    '/change',
    () => import('#portal/features/account/change-password-page.tsx'),
    'ChangePasswordPage',
  ),
];
