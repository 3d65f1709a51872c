import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useFacts } from '#portal/common/use-site.ts';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import styles from './auth.module.css';
import type { ticks } from './ticks.ts';

interface DeclarationsProps {
  field: (name: keyof typeof ticks) => Omit<ComponentProps<typeof Checkbox>, 'label'>;
}

/** What everyone confirms and agrees to on joining. */
export function Declarations({ field }: DeclarationsProps) {
  const { t } = useTranslation(['portal-auth', 'portal-app']);
  const { ageMale, ageFemale, ageOther } = useFacts();
  return (
    <fieldset className={styles.declarations}>
      <legend>{t('signup.whoMayJoin')}</legend>
      <p>{t('signup.ages', { ageMale, ageFemale, ageOther })}</p>
      <Checkbox label={t('signup.intent')} {...field('eligible')} />
      <Checkbox label={t('signup.truthful')} {...field('truthful')} />
      <Checkbox label={t('signup.profile')} {...field('profile')} />
      {/* In a new tab, so that what has been typed stays. */}
      <div className={styles.links}>
        <Link to="/terms" target="_blank">
          {t('portal-app:footer.terms')}
        </Link>
        <Link to="/privacy_policy" target="_blank">
          {t('portal-app:footer.privacy')}
        </Link>
        <Link to="/refund_policy" target="_blank">
          {t('portal-app:footer.refund')}
        </Link>
      </div>
    </fieldset>
  );
}
