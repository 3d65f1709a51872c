import type { RouteObject } from 'react-router-dom';
import { Layout } from './layout.tsx';
import { loadMemberBar } from './lazy-member-bar.ts';
import { routeNeeding, page } from './lazy-page.ts';
import { memberRoutes } from './member-routes.tsx';
import { NotFoundPage } from './not-found-page.tsx';
import { SignedIn } from './signed-in.tsx';

const legalPage = (name: 'TermsPage' | 'PrivacyPage' | 'RefundPage') => async () => ({
  default: (await import('#portal/features/public/legal-pages.tsx'))[name],
});

const openRoutes = [
  page('/', () => import('#portal/features/public/landing-page.tsx')),
  page('/about', () => import('#portal/features/public/about-page.tsx')),
  page('/contact', () => import('#portal/features/public/contact-page.tsx')),
  page('/how-many', () => import('#portal/features/public/count-page.tsx')),
  page('/complaint', () => import('#portal/features/rights/complaint-page.tsx')),
  page('/candidate', () => import('#portal/features/rights/candidate-page.tsx')),
  page('/terms', legalPage('TermsPage')),
  page('/privacy_policy', legalPage('PrivacyPage')),
  page('/refund_policy', legalPage('RefundPage')),
  page('/shared-biodata', () => import('#portal/features/biodata/shared-page.tsx')),
  page('/introductions', () => import('#portal/features/introductions/introductions-page.tsx')),
  page('/unsubscribe', () => import('#portal/features/account/unsubscribe-page.tsx')),
  page('/auth', () => import('#portal/features/auth/auth-page.tsx')),
  page('/welcome', () => import('#portal/features/auth/welcome-page.tsx')),
  page('/hand-over', () => import('#portal/features/auth/hand-over-page.tsx')),
  page('/emailVerification', () => import('#portal/features/recovery/email-page.tsx')),
  page('/OTPVerification', () => import('#portal/features/recovery/code-page.tsx')),
  page('/PassWordVerification', () => import('#portal/features/recovery/new-password-page.tsx')),
  page('/confirm-email', () => import('#portal/features/recovery/confirm-email-page.tsx')),
  page('/payment-failed', () => import('#portal/features/payment/payment-failed-page.tsx')),
];

const paymentRoutes = [
  page('/payment', () => import('#portal/features/payment/payment-page.tsx')),
  page('/validate', () => import('#portal/features/payment/outcome-page.tsx')),
  page('/receipts', () => import('#portal/features/payment/receipts-page.tsx')),
  page('/receipt', () => import('#portal/features/payment/receipt-page.tsx')),
];

export const routes: RouteObject[] = [
  {
    Component: Layout,
    children: [
      ...openRoutes,
      routeNeeding(loadMemberBar, {
        Component: SignedIn,
        children: [...paymentRoutes, ...memberRoutes],
      }),
      { path: '*', Component: NotFoundPage },
    ],
  },
];
