import { useTranslation } from 'react-i18next';
import { useMember } from '#portal/entities/member/use-member.ts';
import type { Output } from '#shared/contracts/table.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './rights.module.css';

export function AttentionNotices({
  consents,
  candidate,
  notices,
  needsNumber,
}: Output<'/user/attention'>) {
  const { t } = useTranslation('portal-notices');
  const { withheld, photosHidden, status } = useMember();
  const link = (to: string) => (
    <ButtonLink variant="secondary" size="small" to={to}>
      {t('attention.open')}
    </ButtonLink>
  );
  // One line about consent at a time, the most important first.
  const ask = status === 'ACTIVE' ? 'candidate' : 'candidateFirst';
  const consent = withheld ? 'withheld' : consents > 0 ? 'consents' : candidate && ask;

  return (
    <div className={styles.attention}>
      {needsNumber && (
        <Notice tone="warning" action={link('/account#login')}>
          {t('attention.needsNumber')}
        </Notice>
      )}
      {notices > 0 && <Notice action={link('/notices')}>{t('attention.notices')}</Notice>}
      {consent && (
        <Notice tone={withheld ? 'warning' : 'info'} action={link('/consents')}>
          {t(`attention.${consent}`)}
        </Notice>
      )}
      {photosHidden && <Notice tone="warning">{t('attention.photosHidden')}</Notice>}
    </div>
  );
}
