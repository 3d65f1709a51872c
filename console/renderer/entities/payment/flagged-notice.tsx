import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { PAYMENT_READERS } from '#console/renderer/common/roles.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';

export function FlaggedNotice({ count }: { count: number }) {
  const { t } = useTranslation('console-payments');
  const { role } = useStaff();
  if (count === 0 || !PAYMENT_READERS.includes(role)) return null;
  const link = (
    <ButtonLink variant="secondary" size="small" to="/admin/payments?only=flagged">
      {t('flagged.show')}
    </ButtonLink>
  );
  return <Notice tone="warning" title={t('flagged.text', { count })} action={link} />;
}
