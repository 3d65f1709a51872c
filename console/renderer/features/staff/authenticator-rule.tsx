import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#shared/ui/api.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { refreshCalls } from '#shared/ui/use-call.ts';
import styles from './staff.module.css';

export function AuthenticatorRule({ required }: { required: boolean }) {
  const { t } = useTranslation('console-staff');
  const [asking, setAsking] = useState(false);
  const rule = required ? 'required' : 'optional';

  async function switchRule() {
    await api.post('/admin/staff/requireAuthenticator', { required: !required });
    // An owner who has no authenticator is now asked to set one up.
    void refreshCalls('/admin/staff', '/admin/session');
  }

  return (
    <Card className={styles.rule}>
      <h2>
        {t('authenticator.label')}
        <Badge tone={required ? 'success' : 'warning'}>{t(`rule.${rule}.badge`)}</Badge>
      </h2>
      <p>{t(`rule.${rule}.text`)}</p>
      <Button variant="secondary" onClick={() => setAsking(true)}>
        {t(`rule.${rule}.switch`)}
      </Button>
      <ConfirmDialog
        open={asking}
        title={t('authenticator.label')}
        confirmLabel={t(`rule.${rule}.switch`)}
        danger={required}
        onConfirm={switchRule}
        onClose={() => setAsking(false)}
      >
        <p>{t(`rule.${rule}.warning`)}</p>
      </ConfirmDialog>
    </Card>
  );
}
