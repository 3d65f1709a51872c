import { IndianRupee } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { StaffPayment } from '#shared/contracts/records/payment.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { ReceiptDialog } from './receipt-dialog.tsx';
import { TakeFee } from './take-fee.tsx';

/** Lets staff who take money record a fee that is due, and then shows its receipt for printing. */
export function RecordPayment({ member }: { member: MemberRecord }) {
  const { t } = useTranslation('console-payments');
  const { takesMoney } = useStaff();
  const [open, setOpen] = useState(false);
  const [receiptNumber, setReceiptNumber] = useState<string | null>(null);
  const close = () => setOpen(false);

  function showReceipt(payment: StaffPayment) {
    close();
    setReceiptNumber(payment.receiptNumber);
  }

  return (
    <>
      {takesMoney && member.mayPay && (
        <Button variant="ghost" icon={<IndianRupee />} onClick={() => setOpen(true)}>
          {t('record.open')}
        </Button>
      )}
      <Dialog open={open} title={t('record.open')} onClose={close}>
        <TakeFee member={member} onRecorded={showReceipt} onClose={close} />
      </Dialog>
      {receiptNumber && (
        <ReceiptDialog number={receiptNumber} onClose={() => setReceiptNumber(null)} />
      )}
    </>
  );
}
