import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { PrintableReceipt, PrintButton } from '#shared/ui/receipt/printable-receipt.tsx';
import { useGet } from '#shared/ui/use-call.ts';

export function ReceiptDialog({ number, onClose }: { number: string; onClose: () => void }) {
  const { t } = useTranslation('ui');
  const call = useGet('/admin/payments/receipt', { number });
  return (
    <Dialog open wide title={number} onClose={onClose}>
      <PrintableReceipt call={call} />
      <DialogActions>
        <Button variant="secondary" onClick={onClose}>
          {t('close')}
        </Button>
        {call.data && <PrintButton />}
      </DialogActions>
    </Dialog>
  );
}
