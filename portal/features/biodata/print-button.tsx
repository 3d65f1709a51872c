import { Printer } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';

export function PrintButton({ name = '' }: { name?: string }) {
  const { t } = useTranslation('portal-biodata');

  async function printWhenReady() {
    const pictures = [...document.querySelectorAll<HTMLImageElement>('article img')];
    await Promise.all([document.fonts.ready, ...pictures.map((picture) => picture.decode())]);
    // A browser names the PDF after the page's title.
    const { title } = document;
    addEventListener('afterprint', () => void (document.title = title), { once: true });
    document.title = t('fileName', { name });
    print();
  }

  return (
    <ActionButton icon={<Printer />} action={printWhenReady}>
      {t('print')}
    </ActionButton>
  );
}
