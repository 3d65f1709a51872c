import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { Receipt } from '#shared/contracts/records/payment.ts';
import { Button } from '../button.tsx';
import { ErrorState } from '../error-state.tsx';
import { Spinner } from '../loading.tsx';
import { printedAlone } from '../printed-alone.ts';
import { ReceiptSheet } from './receipt-sheet.tsx';
import styles from './receipt.module.css';

interface PrintableReceiptProps {
  call: { data?: Receipt; error?: Error; mutate: () => unknown };
}

export function PrintableReceipt({ call: { data, error, mutate } }: PrintableReceiptProps) {
  if (!data) return error ? <ErrorState error={error} onRetry={mutate} /> : <Spinner />;
  return (
    <Printable>
      <ReceiptSheet receipt={data} />
    </Printable>
  );
}

/** While it is shown, printing gives a copy of it alone. The desktop app allows no second window. */
export function Printable({ children }: { children: ReactNode }) {
  return (
    <>
      {children}
      {createPortal(
        <div ref={printedAlone} className={styles.paper}>
          {children}
        </div>,
        document.body,
      )}
    </>
  );
}

export function PrintButton() {
  const { t } = useTranslation('receipt');
  return (
    <Button icon={<Printer />} onClick={() => window.print()}>
      {t('print')}
    </Button>
  );
}
