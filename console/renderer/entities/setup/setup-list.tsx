import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { SetupStep } from '#shared/domain/setup.ts';
import { api } from '#shared/ui/api.ts';
import { Button, IconButton } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import styles from './setup-list.module.css';
import { useSetup } from './use-setup.ts';

const PLACES: Record<SetupStep, string> = {
  name: '/admin/site#name',
  logo: '/admin/site',
  contacts: '/admin/site#supportPhone',
  grievanceOfficer: '/admin/site#grievanceOfficer',
  fee: '/admin/site#fee',
  registration: '/admin/site#registrationNumber',
  about: '/admin/words',
  refund: '/admin/words',
  staff: '/admin/staff',
  members: '/admin/import',
};

/** What the owners have neither done nor dismissed. */
export function SetupList() {
  const { t } = useTranslation('console-setup');
  const { data, mutate } = useSetup();
  if (!data?.steps.length) return null;

  function dismiss(steps: SetupStep[]) {
    mutate(api.post('/admin/setup/dismiss', { steps }), { revalidate: false }).catch(
      (error: unknown) => toast.error(failureMessage(error)),
    );
  }

  return (
    <Card className={styles.setup} aria-label={t('title')}>
      <div>
        <h2>{t('title')}</h2>
        <Button variant="ghost" size="small" onClick={() => dismiss(data.steps)}>
          {t('dismiss')}
        </Button>
      </div>
      <ul>
        {data.steps.map((step) => (
          <li key={step}>
            <Link to={PLACES[step]}>{t(`step.${step}`)}</Link>
            <IconButton
              size="small"
              icon={<X />}
              label={`${t('skip')}: ${t(`step.${step}`)}`}
              onClick={() => dismiss([step])}
            />
          </li>
        ))}
      </ul>
    </Card>
  );
}
