import { Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { ButtonRow, SectionHeading } from '#portal/common/page-parts.tsx';
import { useForgetMember } from '#portal/common/sign-out.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { toast } from '#shared/ui/toast.ts';

/** The question is open while the address ends in #delete, which is where the menu leads. */
export function DeleteCard() {
  const { t } = useTranslation('portal-account');
  const navigate = useNavigate();
  const forgetMember = useForgetMember();
  const asking = useLocation().hash === '#delete';
  const deleted = useRef(false);
  const setHash = (hash: string) => navigate({ hash }, { replace: true });

  async function deleteAccount() {
    await api.post('/user/deleteUserProfile');
    deleted.current = true;
    toast.success(t('delete.done'));
    await forgetMember();
  }

  return (
    <Card id="delete">
      <SectionHeading title={t('delete.title')}>{t('delete.lead')}</SectionHeading>
      <ButtonRow>
        <Button variant="secondary" icon={<Trash2 />} onClick={() => setHash('#delete')}>
          {t('delete.title')}
        </Button>
      </ButtonRow>
      <ConfirmDialog
        danger
        open={asking}
        title={t('delete.question')}
        confirmLabel={t('delete.confirm')}
        onConfirm={deleteAccount}
        onClose={() => !deleted.current && setHash('')}
      >
        <p>{t('delete.what')}</p>
        <p>{t('delete.kept')}</p>
      </ConfirmDialog>
    </Card>
  );
}
