import { Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { DialogForm } from '#portal/common/dialog-form.tsx';
import { ButtonRow, SectionHeading } from '#portal/common/page-parts.tsx';
import { carryOnWithout, nameOf } from '#portal/entities/member/candidates.ts';
import { useForgetMember } from '#portal/entities/member/sign-out.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import { body } from '#shared/contracts/schema/input.ts';
import { KEPT_CONVERSATION_DAYS } from '#shared/domain/interests.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { ProofField } from './proof-field.tsx';
import { NO_PROOF, useProofRules } from './proof-rules.ts';

function DeleteForm({ onCancel }: { onCancel: () => void }) {
  const { t } = useTranslation(['portal-account', 'portal-family']);
  const member = useMember();
  const forgetMember = useForgetMember();
  const form = useCheckedForm(body(useProofRules()), { defaultValues: NO_PROOF });
  const submit = form.submit(async (proof) => {
    const { token } = await api.post('/user/deleteUserProfile', proof);
    if (token) return carryOnWithout(member);
    toast.success(t('delete.done'));
    await forgetMember();
  });

  return (
    <DialogForm
      danger
      form={form}
      onSubmit={submit}
      submitLabel={t('delete.confirm')}
      onCancel={onCancel}
    >
      {member.sharesSignIn && (
        <Notice tone="warning">{t('portal-family:deleteOne', { name: nameOf(member) })}</Notice>
      )}
      <p>{t('delete.what')}</p>
      <p>{t('delete.kept', { days: KEPT_CONVERSATION_DAYS })}</p>
      <ProofField field={form.field} />
    </DialogForm>
  );
}

/** The question is open while the address ends in #delete, which is where the menu leads. */
export function DeleteCard() {
  const { t } = useTranslation('portal-account');
  const navigate = useNavigate();
  const asking = useLocation().hash === '#delete';
  const setHash = (hash: string) => navigate({ hash }, { replace: true });
  const close = () => void setHash('');

  return (
    <Card id="delete">
      <SectionHeading title={t('delete.title')}>{t('delete.lead')}</SectionHeading>
      <ButtonRow>
        <Button variant="secondary" icon={<Trash2 />} onClick={() => setHash('#delete')}>
          {t('delete.title')}
        </Button>
      </ButtonRow>
      <Dialog open={asking} title={t('delete.question')} onClose={close}>
        <DeleteForm onCancel={close} />
      </Dialog>
    </Card>
  );
}
