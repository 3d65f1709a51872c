import { useState, type ReactNode } from 'react';
import { goToCheckout } from '#portal/common/checkout.ts';
import { FormFailure } from '#portal/common/form-card.tsx';
import { useSite } from '#portal/common/use-site.ts';
import { Button } from '#shared/ui/button.tsx';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';

export function PayButton({ children }: { children: ReactNode }) {
  const { checkoutScript } = useSite();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function pay() {
    setBusy(true);
    setFailure(undefined);
    try {
      await goToCheckout(checkoutScript);
    } catch (error) {
      if (!failedWith(error, 'ALREADY_PAID')) setFailure(failureMessage(error));
    }
    await refreshCalls('/user/session', '/user/paymentStatus');
    setBusy(false);
  }

  return (
    <>
      <FormFailure message={failure} />
      <Button wide busy={busy} onClick={pay}>
        {children}
      </Button>
    </>
  );
}
