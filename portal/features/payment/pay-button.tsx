import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { goToCheckout } from '#portal/entities/payment/checkout.ts';
import { FormFailure } from '#portal/common/form-card.tsx';
import { useSession } from '#portal/entities/member/use-member.ts';
import type { Plan } from '#shared/contracts/records/plan.ts';
import { PLACES_OF_SUPPLY } from '#shared/domain/gst.ts';
import { indianStateOf } from '#shared/domain/states.ts';
import { api } from '#shared/ui/api.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { refreshCalls, usePost } from '#shared/ui/use-call.ts';
import { BuyerStateField } from './buyer-state-field.tsx';
import { useFreshSite } from './use-fresh-site.ts';

/** Starts a payment, once it has made sure that an earlier one is not still open. */
export function PayButton({ plan, children }: { plan?: Plan; children: ReactNode }) {
  const { t } = useTranslation('portal-payment');
  const { checkoutScript, payment, fee } = useFreshSite();
  // For a member abroad it starts empty, since a parent in India may be the one who pays.
  const livesIn = indianStateOf(useSession().data?.member?.userDetails?.addressDetails);
  const [chosenState, setChosenState] = useState(livesIn ?? '');
  const [pressed, setPressed] = useState(false);
  const stateField = useRef<HTMLSelectElement>(null);
  const [busy, setBusy] = useState(false);
  const [asking, setAsking] = useState(false);
  const [failure, setFailure] = useState<string>();
  // This call also settles a payment whose webhook was lost.
  const status = usePost(
    '/user/paymentStatus',
    {},
    { onSuccess: () => void refreshCalls('/user/session') },
  );
  const latest = status.data?.payment;

  const isFree = plan?.price === 0;
  const needsState = payment.withGst && !isFree;
  const buyerState = needsState
    ? PLACES_OF_SUPPLY.find((state) => state === chosenState)
    : undefined;
  const stateMissing = needsState && !buyerState;

  const onceStateIsKnown = (next: () => unknown) => () => {
    setPressed(true);
    if (stateMissing) stateField.current?.focus();
    else next();
  };

  async function pay() {
    setBusy(true);
    setFailure(undefined);
    try {
      const shown = { planId: plan?.id, planVersion: plan?.version, shownFee: plan?.price ?? fee };
      // Once the session shows a free plan, the page sends the member on.
      if (isFree) await api.post('/user/makePayment', shown);
      else await goToCheckout(checkoutScript, { buyerState, ...shown });
    } catch (error) {
      if (!failedWith(error, 'ALREADY_PAID')) setFailure(failureMessage(error));
      if (failedWith(error, 'FEE_CHANGED', 'PLAN_CHANGED', 'PLAN_UNAVAILABLE'))
        await refreshCalls('/site');
    }
    await status.mutate();
    setBusy(false);
  }

  const stateQuestion = needsState && (
    <BuyerStateField
      ref={stateField}
      value={chosenState}
      missing={pressed && stateMissing}
      onChange={({ target }) => setChosenState(target.value)}
    />
  );

  if (latest?.state === 'MISMATCH' && (latest.refund?.state ?? 'FAILED') === 'FAILED') {
    return (
      <>
        <Notice tone="warning" title={t('outcome.mismatch')}>
          {t('outcome.mismatchText')} {t('outcome.order', { order: latest.orderId })}
        </Notice>
        <ButtonLink wide to="/contact">
          {t('outcome.contact')}
        </ButtonLink>
      </>
    );
  }
  if (latest?.state === 'PENDING') {
    return (
      <>
        <Notice tone="warning" title={t('pay.unsettled')}>
          {t('pay.unsettledText')}
        </Notice>
        <FormFailure message={failure} />
        <ButtonLink wide to={`/validate?order=${encodeURIComponent(latest.orderId)}`}>
          {t('pay.check')}
        </ButtonLink>
        {stateQuestion}
        <Button wide variant="secondary" onClick={onceStateIsKnown(() => setAsking(true))}>
          {children}
        </Button>
        <ConfirmDialog
          open={asking}
          title={t('pay.againTitle')}
          confirmLabel={t('pay.againConfirm')}
          onConfirm={pay}
          onClose={() => setAsking(false)}
        >
          <p>{t('pay.againText')}</p>
        </ConfirmDialog>
      </>
    );
  }
  return (
    <>
      {stateQuestion}
      <FormFailure message={failure} />
      <Button wide busy={busy || status.isLoading} onClick={onceStateIsKnown(pay)}>
        {children}
      </Button>
    </>
  );
}
