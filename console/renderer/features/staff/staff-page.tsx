import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { Page } from '#console/renderer/common/page.tsx';
import { AddStaffForm } from './add-staff-form.tsx';
import { AuthenticatorRule } from './authenticator-rule.tsx';
import { StaffChangeDialog, type StaffChange } from './staff-change-dialog.tsx';
import { StaffTable } from './staff-table.tsx';
import { TemporaryPassword, type Issued } from './temporary-password.tsx';

export function StaffPage() {
  const { t } = useTranslation('console-staff');
  const { data, error, mutate } = useGet('/admin/staff', {});
  const [adding, setAdding] = useState(false);
  const [change, setChange] = useState<StaffChange>();
  const [issued, setIssued] = useState<Issued>();

  function showPassword(answer: Issued) {
    setAdding(false);
    setChange(undefined);
    setIssued(answer);
    void mutate();
  }

  return (
    <Page
      title={t('title')}
      actions={
        <Button icon={<UserPlus />} onClick={() => setAdding(true)}>
          {t('add.title')}
        </Button>
      }
    >
      {error && !data ? (
        <Card>
          <ErrorState error={error} onRetry={mutate} />
        </Card>
      ) : (
        <StaffTable staff={data?.staff} onChange={setChange} />
      )}
      {data && <AuthenticatorRule required={data.authenticatorRequired} />}

      <Dialog open={adding} title={t('add.title')} onClose={() => setAdding(false)}>
        <AddStaffForm onAdded={showPassword} onClose={() => setAdding(false)} />
      </Dialog>
      {change && (
        <StaffChangeDialog
          {...change}
          onReset={showPassword}
          onClose={() => setChange(undefined)}
        />
      )}
      {issued && <TemporaryPassword {...issued} onClose={() => setIssued(undefined)} />}
    </Page>
  );
}
