import type { RouteObject } from 'react-router-dom';
import { Layout } from './layout.tsx';
import { loadMemberBar } from './lazy-member-bar.ts';
import { routeNeeding, page } from './lazy-page.ts';
import { memberRoutes } from './member-routes.tsx';
import { NotFoundPage } from './not-found-page.tsx';
import { SignedIn } from './signed-in.tsx';

const legalPages = () => import('#portal/features/public/legal-pages.tsx');

const openRoutes = [
  page('/', () => import('#portal/features/public/landing-page.tsx'), 'LandingPage'),
  page('/about', () => import('#portal/features/public/about-page.tsx'), 'AboutPage'),
  page('/contact', () => import('#portal/features/public/contact-page.tsx'), 'ContactPage'),
  page('/complaint', () => import('#portal/features/rights/complaint-page.tsx'), 'ComplaintPage'),
  page('/candidate', () => import('#portal/features/rights/candidate-page.tsx'), 'CandidatePage'),
  page('/terms', legalPages, 'TermsPage'),
  page('/privacy_policy', legalPages, 'PrivacyPage'),
  page('/refund_policy', legalPages, 'RefundPage'),
  page(
    '/shared-biodata',
    () => import('#portal/features/biodata/shared-page.tsx'),
    'SharedBiodataPage',
  ),
  page(
    '/unsubscribe',
    () => import('#portal/features/account/unsubscribe-page.tsx'),
    'UnsubscribePage',
  ),
  page('/auth', () => import('#portal/features/auth/auth-page.tsx'), 'AuthPage'),
  page('/welcome', () => import('#portal/features/auth/welcome-page.tsx'), 'WelcomePage'),
  page('/emailVerification', () => import('#portal/features/recovery/email-page.tsx'), 'EmailPage'),
  page('/OTPVerification', () => import('#portal/features/recovery/code-page.tsx'), 'CodePage'),
  page(
    '/PassWordVerification',
    () => import('#portal/features/recovery/new-password-page.tsx'),
    'NewPasswordPage',
  ),
  page(
    '/confirm-email',
    () => import('#portal/features/recovery/confirm-email-page.tsx'),
    'ConfirmEmailPage',
  ),
  page(
    '/payment-failed',
    () => import('#portal/features/payment/payment-failed-page.tsx'),
    'PaymentFailedPage',
  ),
];

const paymentRoutes = [
  page('/payment', () => import('#portal/features/payment/payment-page.tsx'), 'PaymentPage'),
  page('/validate', () => import('#portal/features/payment/outcome-page.tsx'), 'OutcomePage'),
  page('/receipts', () => import('#portal/features/payment/receipts-page.tsx'), 'ReceiptsPage'),
  page('/receipt', () => import('#portal/features/payment/receipt-page.tsx'), 'ReceiptPage'),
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
