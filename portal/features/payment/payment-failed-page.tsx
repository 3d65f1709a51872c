import { CircleCheck, CircleHelp, CircleX } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { landingPath } from '#portal/entities/member/landing-path.ts';
import { useSession } from '#portal/entities/member/use-member.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { ErrorState, LoadingOrError } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { refreshCalls, usePost } from '#shared/ui/use-call.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import { usePlanText } from '#shared/ui/use-plan-text.ts';
import { NotDueNotice } from './not-due-notice.tsx';
import { PayButton } from './pay-button.tsx';
import { useFreshSite } from './use-fresh-site.ts';

/** A bank can confirm a payment after it has failed. */
const CHECK_EVERY_MS = 20_000;

/** Back, a bookmark or a second device can lead here at any time, so it asks the server. */
export default function PaymentFailedPage() {
  const { t } = useTranslation('portal-payment');
  const { data, error, mutate } = useSession();
  usePageTitle(t('outcome.title'));

  if (!data) return <LoadingOrError heading="h1" error={error} onRetry={mutate} />;
  if (data.member) return <LatestPayment member={data.member} />;
  return (
    <EmptyState
      heading="h1"
      tone="warning"
      icon={<CircleHelp />}
      title={t('failed.unknown')}
      action={<ButtonLink to="/payment">{t('failed.logIn')}</ButtonLink>}
    >
      {t('failed.unknownText')}
    </EmptyState>
  );
}

function LatestPayment({ member }: { member: MemberInfo }) {
  const { t } = useTranslation('portal-payment');
  const { data, error, mutate } = usePost(
    '/user/paymentStatus',
    {},
    {
      revalidateOnMount: false,
      refreshInterval: CHECK_EVERY_MS,
      onSuccess: () => void refreshCalls('/user/session'),
    },
  );
  // What is cached may be from before the payment ended.
  const [isFresh, setFresh] = useState(false);
  useEffect(() => void mutate().then(() => setFresh(true)), [mutate]);

  if (!isFresh) return <Spinner page label={t('outcome.checking')} />;
  const { paidUntil, mayPay, nextStep } = member;
  if (!mayPay && nextStep !== 'payment') return <AlreadyPaid member={member} />;
  if (error || !data) return <ErrorState heading="h1" error={error} onRetry={mutate} />;
  if (data.paidUntil !== paidUntil) return <Spinner page label={t('outcome.checking')} />;

  const { payment } = data;
  if (!payment || payment.state === 'FAILED') return <Failed mayPay={mayPay} />;
  const outcome = `/validate?order=${encodeURIComponent(payment.orderId)}`;
  return (
    <Navigate
      to={['COMPLETED', 'CANCELLED'].includes(payment.state) ? '/payment' : outcome}
      replace
    />
  );
}

function AlreadyPaid({ member }: { member: MemberInfo }) {
  const date = usePlanText().endOf(member);
  const { t } = useTranslation('portal-payment');
  return (
    <div role="status">
      <EmptyState
        heading="h1"
        tone="success"
        icon={<CircleCheck />}
        title={t('failed.paid')}
        action={<ButtonLink to={landingPath(member)}>{t('outcome.continue')}</ButtonLink>}
      >
        <p>{t('failed.paidText', { date })}</p>
        <NotDueNotice />
      </EmptyState>
    </div>
  );
}

function Failed({ mayPay }: { mayPay: boolean }) {
  const { t } = useTranslation('portal-payment');
  const { plans } = useFreshSite();
  const actions = (
    <>
      {mayPay && !plans ? (
        <PayButton>{t('failed.retry')}</PayButton>
      ) : (
        <ButtonLink wide to="/payment">
          {mayPay ? t('failed.retry') : t('outcome.continue')}
        </ButtonLink>
      )}
      <ButtonLink wide to="/contact" variant="ghost">
        {t('outcome.contact')}
      </ButtonLink>
    </>
  );
  return (
    <EmptyState
      heading="h1"
      tone="danger"
      icon={<CircleX />}
      title={t('failed.title')}
      action={actions}
    >
      {t('failed.text')}
    </EmptyState>
  );
}
