import { IndianRupee } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { OfficePaymentForm } from './office-payment-form.tsx';
import { ReceiptDialog } from './receipt-dialog.tsx';

/** Lets an owner take a fee that is due, and then shows its receipt for printing. */
export function RecordPayment({ member }: { member: MemberRecord }) {
  const { t } = useTranslation('console-payments');
  const { role } = useStaff();
  const [open, setOpen] = useState(false);
  const [receiptNumber, setReceiptNumber] = useState<string | null>(null);
  const { data: site, error, mutate } = useGet('/site', open ? {} : null);
  const close = () => setOpen(false);

  return (
    <>
      {role === 'owner' && member.mayPay && (
        <Button variant="ghost" icon={<IndianRupee />} onClick={() => setOpen(true)}>
          {t('record.open')}
        </Button>
      )}
      <Dialog open={open} title={t('record.open')} onClose={close}>
        {site && (
          <OfficePaymentForm
            // It opens on the fee last heard of, which an owner may have changed since.
            key={site.fee}
            member={member}
            site={site}
            onRecorded={setReceiptNumber}
            onClose={close}
          />
        )}
        {!site && (error ? <ErrorState error={error} onRetry={mutate} /> : <Spinner />)}
      </Dialog>
      {receiptNumber && (
        <ReceiptDialog number={receiptNumber} onClose={() => setReceiptNumber(null)} />
      )}
    </>
  );
}
