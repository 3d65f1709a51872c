import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';

/** Tells an owner that members have to be reminded of the rules. */
export function ReminderDue() {
  const { t } = useTranslation('console-notices');
  const { data } = useGet('/admin/notices', useStaff().role === 'owner' ? {} : null);
  if (!data?.reminderDue) return null;
  const link = (
    <ButtonLink variant="secondary" size="small" to="/admin/notices">
      {t('reminder.write')}
    </ButtonLink>
  );
  return (
    <Notice tone="warning" action={link}>
      {t('reminder.due')}
    </Notice>
  );
}
