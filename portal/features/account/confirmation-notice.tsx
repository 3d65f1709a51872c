import { useTranslation } from 'react-i18next';
import { formatMobile } from '#shared/domain/phone.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { useGet } from '#shared/ui/use-call.ts';

/** For someone who came in with a code from the office, until a second staff member has rung the family. */
export function ConfirmationNotice() {
  const { t } = useTranslation('portal-account');
  const waiting = useGet('/user/confirmation', {}).data?.waiting;
  if (!waiting) return null;
  const { wantedMobile, wantedEmail } = waiting;
  const wanted = [wantedMobile && formatMobile(wantedMobile), wantedEmail]
    .filter(Boolean)
    .join(', ');
  return (
    <Notice tone="info" title={t('confirmation.title')}>
      {t('confirmation.text')} {wanted && t('confirmation.wanted', { wanted })}
    </Notice>
  );
}
