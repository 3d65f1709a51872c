import { useTranslation } from 'react-i18next';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { submitOnCtrlEnter } from '#console/renderer/entities/case/submit-keys.ts';
import { todayCalls, type ToRing } from '#shared/contracts/calls/today.ts';
import { CALL_OUTCOMES, isAnswer, type FollowUpReason } from '#shared/domain/follow-ups.ts';
import { api } from '#shared/ui/api.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { TextArea } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { Phones, Why } from './call-facts.tsx';
import { ColleagueField, DayField, today, typedDay, typedDayIn } from './plan-fields.tsx';
import { SenderProfile } from './sender-profile.tsx';
import { refreshFollowUps } from './use-today-counts.ts';

const schema = todayCalls['/admin/user/logCall'].input.pick([
  'outcome',
  'note',
  'nextOn',
  'staffId',
]);

/** One call seldom settles these, so another is proposed. */
const TAKES_TIME: FollowUpReason[] = ['interest', 'renewal', 'stuck'];

const plannedDay = ({ dueOn }: ToRing) => (dueOn && dueOn > today() ? typedDay(dueOn) : null);

const proposedDay = (row: ToRing) =>
  plannedDay(row) ?? (TAKES_TIME.includes(row.reason) ? typedDayIn(3) : '');

export const keyOf = ({ member, reason, about }: ToRing) =>
  `${member.id} ${reason} ${about?.profileNumber}`;

/** Logs a call with its outcome, its next date and who is to make that one. */
export function CallDialog({ row, onClose }: { row: ToRing; onClose: () => void }) {
  const { t } = useTranslation('console-today');
  const { member, reason, about } = row;
  const isInterest = reason === 'interest';
  const form = useCheckedForm(schema, {
    draft: `call ${keyOf(row)}`,
    defaultValues: {
      outcome: 'spoke',
      note: '',
      nextOn: proposedDay(row),
      staffId: row.staff?.id ?? '',
    },
  });
  const { outcome, nextOn, staffId } = form.watch();
  const setDay = (typed: string) =>
    form.setValue('nextOn', typed, { shouldDirty: true, shouldValidate: true });

  const submit = form.submit(async (call) => {
    const next = isAnswer(call.outcome) ? null : call.nextOn;
    try {
      await api.post('/admin/user/logCall', {
        ...call,
        userId: member.id,
        topic: reason,
        aboutId: about?.id,
        nextOn: next,
        staffId: next ? call.staffId : null,
      });
    } finally {
      void refreshFollowUps();
    }
    toast.success(next ? t('call.savedUntil', { day: typedDay(next) }) : t('call.saved'));
    onClose();
  });

  const outcomes = CALL_OUTCOMES.filter((each) => isInterest || !isAnswer(each));
  return (
    <DialogForm
      wide
      title={t('call.title', { name: member.fullName ?? member.profileNumber })}
      confirmLabel={t('call.save')}
      {...{ form, onClose }}
      onSubmit={submit}
    >
      <Phones phones={row.phones} />
      <Why row={row} />
      {isInterest && about?.id && <SenderProfile userId={about.id} />}
      <ChoiceGroup
        label={t('call.outcome')}
        options={[
          ...outcomes.map((value) => ({ value, label: t(`outcome.${value}`) })),
          { value: '', label: t('call.notRung') },
        ]}
        {...form.field('outcome')}
        onInput={({ currentTarget: { value } }) => {
          const isAsProposed = !nextOn || nextOn === proposedDay(row);
          if (value === 'noAnswer' && isAsProposed) setDay(typedDayIn(1));
          if (value === '' && isAsProposed) setDay(plannedDay(row) ?? typedDayIn(0));
        }}
      />
      <TextArea
        optional
        label={t('note')}
        rows={2}
        data-autofocus
        onKeyDown={submitOnCtrlEnter}
        {...form.field('note')}
      />
      {isAnswer(outcome) ? (
        <Notice>{t(outcome === 'accepted' ? 'call.ifAccepted' : 'call.ifDeclined')}</Notice>
      ) : (
        <>
          <DayField
            label={t('call.nextOn')}
            hint={isInterest ? undefined : t('call.nextOnHint')}
            none={isInterest ? undefined : t('when.never')}
            onPick={setDay}
            {...form.field('nextOn')}
          />
          {nextOn && (
            <ColleagueField
              label={t('colleague')}
              placeholder={t('anyone')}
              value={staffId}
              {...form.field('staffId')}
            />
          )}
        </>
      )}
    </DialogForm>
  );
}
