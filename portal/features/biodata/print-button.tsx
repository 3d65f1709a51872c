import { Printer } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { printPages } from '#shared/ui/biodata/print.ts';

export function PrintButton({ name = '' }: { name?: string }) {
  const { t } = useTranslation('portal-biodata');

  const print = () =>
    printPages([...document.querySelectorAll('article')], t('fileName', { name }));

  return (
    <ActionButton variant="secondary" icon={<Printer />} action={print}>
      {t('print')}
    </ActionButton>
  );
}
