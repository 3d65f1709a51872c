import { useTranslation } from 'react-i18next';
import { Notice } from '#shared/ui/notice.tsx';

export function MoneyWarning() {
  const { t } = useTranslation('portal-interests');
  return (
    <Notice tone="warning" title={t('money.title')}>
      {t('money.text')}
    </Notice>
  );
}
