import { useTranslation } from 'react-i18next';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { officeCalls } from '#shared/contracts/calls/office/work.ts';
import { MEETING_PLACES, type MeetingPlace } from '#shared/domain/staying-in-touch.ts';
import { api } from '#shared/ui/api.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { saveAndRefresh } from './save-and-refresh.ts';

export type StandingChange = 'married' | 'reopened' | 'paused' | 'resumed';

const schema = officeCalls['/admin/user/married'].input.pick(['met', 'reason']);

interface StandingDialogProps {
  member: { id: string; name: string; officeRun?: boolean };
  change: StandingChange;
  met?: MeetingPlace;
  onClose: () => void;
}

/** Marks a member as married or paused, or undoes that. */
export function StandingDialog({ member, change, met, onClose }: StandingDialogProps) {
  const { t } = useTranslation('console-member');
  const { id: userId, name } = member;
  const form = useCheckedForm(schema, {
    draft: `${change} ${userId}`,
    defaultValues: { met: met ?? '', reason: '' },
  });
  const submit = form.submit(async (given) => {
    const { reason } = given;
    await saveAndRefresh(
      change === 'married' || change === 'reopened'
        ? api.post('/admin/user/married', { userId, married: change === 'married', ...given })
        : api.post('/admin/user/pause', { userId, paused: change === 'paused', reason }),
    );
    onClose();
  });

  return (
    <DialogForm
      {...{ form, onClose }}
      title={`${t(`standing.${change}.open`)}: ${name}`}
      confirmLabel={t(`standing.${change}.open`)}
      onSubmit={submit}
    >
      <p>{t(`standing.${change}.text`)}</p>
      {change === 'married' && (
        <ChoiceGroup
          optional
          label={t('standing.met.label')}
          options={MEETING_PLACES.map((value) => ({ value, label: t(`standing.met.${value}`) }))}
          {...form.field('met')}
        />
      )}
      <TextField
        label={t('reason')}
        optional={member.officeRun}
        autoComplete="off"
        data-autofocus
        {...form.field('reason')}
      />
    </DialogForm>
  );
}
