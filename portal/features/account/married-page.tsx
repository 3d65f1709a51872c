import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { ActionButton } from '#portal/common/action-button.tsx';
import { landingPath } from '#portal/entities/member/landing-path.ts';
import { Aside, ButtonRow } from '#portal/common/page-parts.tsx';
import { Toran } from '#portal/common/toran.tsx';
import { setMember, useMember } from '#portal/entities/member/use-member.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Ornament } from '#shared/ui/ornament.tsx';
import { toast } from '#shared/ui/toast.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import styles from './married-page.module.css';

export default function MarriedPage() {
  const { t } = useTranslation('portal-keep-in-touch');
  const member = useMember();
  usePageTitle(t('goodbye.title'));

  async function reopen() {
    await setMember(await api.post('/user/married/undo'));
    toast.success(t('goodbye.reopened'));
  }

  const home = landingPath(member);
  if (home !== '/married') return <Navigate to={home} replace />;
  return (
    <>
      <Toran />
      <div className={styles.page}>
        <h1>{t('goodbye.title')}</h1>
        <Ornament />
        <p>{t('goodbye.wish')}</p>
        <Aside>{t('married.closedText')}</Aside>
        <Aside>{t('goodbye.kept')}</Aside>
        <ButtonRow>
          <ActionButton variant="secondary" action={reopen}>
            {t('goodbye.reopen')}
          </ActionButton>
          <ButtonLink variant="ghost" to="/account#delete">
            {t('goodbye.delete')}
          </ButtonLink>
        </ButtonRow>
      </div>
    </>
  );
}
