import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { goToCheckout } from '#portal/common/checkout.ts';
import { FormFailure } from '#portal/common/form-card.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { refreshCalls, usePost } from '#shared/ui/use-call.ts';

/** Starts a payment, once it has made sure that an earlier one is not still open. */
export function PayButton({ children }: { children: ReactNode }) {
  const { t } = useTranslation('portal-payment');
  const { checkoutScript } = useSite();
  const [busy, setBusy] = useState(false);
  const [asking, setAsking] = useState(false);
  const [failure, setFailure] = useState<string>();
  // Asking also settles a payment whose news went astray.
  const status = usePost(
    '/user/paymentStatus',
    {},
    { onSuccess: () => void refreshCalls('/user/session') },
  );
  const latest = status.data?.payment;

  async function pay() {
    setBusy(true);
    setFailure(undefined);
    try {
      await goToCheckout(checkoutScript);
    } catch (error) {
      if (!failedWith(error, 'ALREADY_PAID')) setFailure(failureMessage(error));
    }
    await status.mutate();
    setBusy(false);
  }

  if (latest?.state === 'MISMATCH') {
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
        <Button wide variant="secondary" onClick={() => setAsking(true)}>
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
      <FormFailure message={failure} />
      <Button wide busy={busy || status.isLoading} onClick={pay}>
        {children}
      </Button>
    </>
  );
}
