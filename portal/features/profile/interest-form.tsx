import { useTranslation } from 'react-i18next';
import { DialogForm } from '#portal/common/dialog-form.tsx';
import { showInterestStatus } from '#portal/entities/interest/show-interest-status.ts';
import { Aside } from '#portal/common/page-parts.tsx';
import { interestCalls } from '#shared/contracts/calls/relations/interests.ts';
import { LONGEST_INTEREST_NOTE } from '#shared/domain/interests.ts';
import { api } from '#shared/ui/api.ts';
import { TextArea } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';

const schema = interestCalls['/user/interests/send'].input;

interface Props {
  userId: string;
  officeRun: boolean;
  onClose: () => void;
}

export function InterestForm({ userId, officeRun, onClose }: Props) {
  const { t } = useTranslation('portal-interests');
  const { data } = usePost('/user/interests/with', { userId });
  const form = useCheckedForm(schema, {
    draft: `interest ${userId}`,
    defaultValues: { userId, note: '' },
  });
  const submit = form.submit(async (input) => {
    const { interest } = await api.post('/user/interests/send', input);
    onClose();
    toast.success(interest === 'accepted' ? t('done.crossed') : t('done.send'));
    await showInterestStatus(userId, interest);
  });

  return (
    <DialogForm form={form} onSubmit={submit} submitLabel={t('send.submit')} onCancel={onClose}>
      <p>{officeRun ? t('send.officeLead') : t('send.lead')}</p>
      <TextArea
        optional
        data-autofocus
        label={t('send.note')}
        hint={t('send.noteHint', { most: LONGEST_INTEREST_NOTE })}
        {...form.field('note')}
      />
      {data && <Aside>{t('send.left', { number: data.leftToday })}</Aside>}
    </DialogForm>
  );
}
