import { useTranslation } from 'react-i18next';
import { formatDate } from '#shared/domain/format.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { useSetup } from './use-setup.ts';

/** Tells an owner that the bureau's registration has to be renewed. */
export function RenewalDue() {
  const { t } = useTranslation('console-setup');
  const renewal = useSetup().data?.renewal;
  if (!renewal) return null;
  const link = (
    <ButtonLink variant="secondary" size="small" to="/admin/site#registeredOn">
      {t('renewal.enter')}
    </ButtonLink>
  );
  const day = formatDate(renewal.dueOn, currentLanguage());
  return (
    <Notice tone="warning" action={link}>
      {t(renewal.isOverdue ? 'renewal.overdue' : 'renewal.due', { day })}
    </Notice>
  );
}
