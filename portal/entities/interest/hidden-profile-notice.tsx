import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';

/** What a paused or closed profile means for interests and messages. */
export function HiddenProfileNotice() {
  const { t } = useTranslation('portal-interests');
  const { paused, married, withheld } = useMember();
  if (!paused && !married && !withheld) return null;
  const reason = married || withheld ? 'closed' : 'paused';
  const account = (
    <ButtonLink variant="secondary" size="small" to="/account">
      {t('own.account')}
    </ButtonLink>
  );
  return (
    <Notice title={t(`own.title.${reason}`)} action={account}>
      {t(`own.text.${reason}`)}
    </Notice>
  );
}
