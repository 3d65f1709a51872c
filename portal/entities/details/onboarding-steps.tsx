import { Check, Eye } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ButtonLink } from '#shared/ui/button.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { DETAILS_GROUPS, type DetailsGroup } from '#shared/profile/fields.ts';
import styles from './onboarding-steps.module.css';

type OnboardingStep = DetailsGroup | 'photos';

const STEPS = [...DETAILS_GROUPS, 'photos'] as const;

export const pathOf = (step: OnboardingStep) =>
  step === 'photos' ? '/photoUpload' : `/userdetails?step=${step}`;

export const pathAfter = (step: DetailsGroup) => pathOf(STEPS[STEPS.indexOf(step) + 1] ?? 'photos');

export function OnboardingSteps({ current }: { current: OnboardingStep }) {
  const { t } = useTranslation('portal-onboarding');
  const { userDetails, nextStep } = useMember();

  return (
    <nav className={styles.steps} aria-label={t('steps')}>
      <ol>
        {STEPS.map((step, index) => {
          const done = step !== 'photos' && userDetails?.[step] !== undefined;
          const content = (
            <>
              <span className={styles.number} aria-hidden>
                {done ? <Check /> : index + 1}
              </span>
              <span className={styles.name}>{t(`step.${step}`)}</span>
              {done && <span className="visually-hidden"> {t('saved')}</span>}
            </>
          );
          return (
            <li key={step} data-done={done}>
              {step === 'photos' && nextStep === 'details' ? (
                <span>{content}</span>
              ) : (
                <Link to={pathOf(step)} aria-current={step === current ? 'step' : undefined}>
                  {content}
                </Link>
              )}
            </li>
          );
        })}
      </ol>
      <div className={styles.position}>
        {t('position', { step: STEPS.indexOf(current) + 1, steps: STEPS.length })}
        {userDetails?.personalDetails && (
          <ButtonLink to="/preview" variant="ghost" size="small" icon={<Eye />}>
            {t('preview')}
          </ButtonLink>
        )}
      </div>
    </nav>
  );
}
