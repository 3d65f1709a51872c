import { CircleCheck, Hourglass, TriangleAlert } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { landingPath } from '#portal/entities/member/landing-path.ts';
import { receiptPath } from '#portal/entities/payment/payment-list.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import type { Output } from '#shared/contracts/table.ts';
import { MINUTE } from '#shared/domain/calendar.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { Spinner } from '#shared/ui/loading.tsx';
import { refreshCalls, usePost } from '#shared/ui/use-call.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import { usePlanText } from '#shared/ui/use-plan-text.ts';
import { NotDueNotice } from './not-due-notice.tsx';
import styles from './payment.module.css';

const OFTEN_MS = 3000;
const SELDOM_MS = 20_000;

/** Polls often at first, when banks usually answer, and then seldom. Zero stops the polling. */
function refreshInterval(status: Output<'/user/paymentStatus'> | undefined): number {
  if (!status) return OFTEN_MS;
  if (status.payment?.state !== 'PENDING') return 0;
  return Date.now() - Date.parse(status.payment.createdAt) < 5 * MINUTE ? OFTEN_MS : SELDOM_MS;
}

/** Where the gateway sends the browser back. Coming back proves nothing, so it asks the server. */
export default function OutcomePage() {
  const { t } = useTranslation(['portal-payment', 'payment-terms']);
  const { endOf } = usePlanText();
  const member = useMember();
  const [query] = useSearchParams();
  const { data, error, isValidating, mutate } = usePost(
    '/user/paymentStatus',
    { orderId: query.get('order') },
    { refreshInterval },
  );
  const payment = data?.payment;
  const paid = payment?.state === 'COMPLETED';
  usePageTitle(t('outcome.title'));

  useEffect(() => {
    if (paid) void refreshCalls('/user/session');
  }, [paid]);

  if (payment === null || failedWith(error, 'NOT_FOUND', 'VALIDATION_FAILED'))
    return <Navigate to={landingPath(member)} replace />;
  if (!data || !payment)
    return error ? (
      <ErrorState heading="h1" error={error} onRetry={mutate} />
    ) : (
      <Spinner page label={t('outcome.checking')} />
    );
  if (payment.method === 'free') return <Navigate to={landingPath(member)} replace />;
  if (payment.state === 'FAILED') return <Navigate to="/payment-failed" replace />;
  const isRefunded = payment.refund && payment.refund.state !== 'FAILED';
  const date = endOf(data);
  const isKnown =
    member.paidUntil === data.paidUntil && member.untilMarriage === data.untilMarriage;
  const hasRunOut = paid && isKnown && member.nextStep === 'payment';
  if (isRefunded || hasRunOut || payment.state === 'CANCELLED')
    return <Navigate to="/receipts" replace />;

  const order = <p className={styles.order}>{t('outcome.order', { order: payment.orderId })}</p>;
  const contact = (
    <ButtonLink to="/contact" variant="secondary">
      {t('outcome.contact')}
    </ButtonLink>
  );
  if (paid) {
    const next = isKnown ? (
      <ButtonLink to={landingPath(member)} replace>
        {t('outcome.continue')}
      </ButtonLink>
    ) : (
      // The guards would turn the member back until their record shows the payment too.
      <Button
        variant="secondary"
        onClick={() => refreshCalls('/user/session', '/user/paymentStatus')}
      >
        {t('outcome.checkAgain')}
      </Button>
    );
    return (
      <div role="status">
        <EmptyState
          heading="h1"
          tone="success"
          icon={<CircleCheck />}
          title={t('outcome.paid')}
          action={next}
        >
          <p>{t('outcome.paidText', { amount: formatRupees(payment.amount), date })}</p>
          {order}
          {payment.receiptNumber && (
            <p>
              <Link to={receiptPath(payment.receiptNumber)}>{t('outcome.receipt')}</Link>
            </p>
          )}
          <NotDueNotice />
        </EmptyState>
      </div>
    );
  }
  if (payment.state === 'MISMATCH') {
    return (
      <EmptyState
        heading="h1"
        tone="warning"
        icon={<TriangleAlert />}
        title={t('outcome.mismatch')}
        action={contact}
      >
        <p>{t('outcome.mismatchText')}</p>
        {order}
      </EmptyState>
    );
  }
  const actions = (
    <>
      <Button busy={isValidating} onClick={() => mutate()}>
        {t('outcome.checkAgain')}
      </Button>
      <ButtonLink to="/payment" variant="secondary">
        {t('outcome.notPaid')}
      </ButtonLink>
    </>
  );
  return (
    <div role="status">
      <EmptyState
        heading="h1"
        tone="warning"
        icon={<Hourglass />}
        title={t('outcome.pending')}
        action={actions}
      >
        <p>{t('outcome.pendingText')}</p>
        {order}
      </EmptyState>
    </div>
  );
}
