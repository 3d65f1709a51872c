import { useTranslation } from 'react-i18next';
import { FormCard } from '#portal/common/form-card.tsx';
import { useSession } from '#portal/entities/member/use-member.ts';
import { CountForm } from '#portal/entities/visitor-count/count-form.tsx';
import { useCountedGender } from '#portal/entities/visitor-count/use-visitor-count.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';

export default function CountPage() {
  const { t } = useTranslation(['portal-count', 'portal-public', 'profile', 'choices']);
  const member = useSession().data?.member;
  const { gender, error, retry } = useCountedGender();

  return (
    <FormCard title={t('title')}>
      {gender === undefined && <LoadingOrError error={error} onRetry={retry} />}
      {gender === null && <p>{t('askOffice')}</p>}
      {gender && <CountForm firstGender={gender} />}
      <ButtonLink to={member ? '/home' : '/auth?tab=signup'}>
        {member ? t('portal-public:hero.continue') : t('portal-public:hero.register')}
      </ButtonLink>
      <ButtonLink variant="secondary" to="/contact">
        {t('contact')}
      </ButtonLink>
    </FormCard>
  );
}
