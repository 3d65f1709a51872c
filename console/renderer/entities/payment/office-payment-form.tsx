import { useState, type ChangeEvent } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { billingCalls } from '#shared/contracts/calls/billing/payments.ts';
import { CallError } from '#shared/contracts/client.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import type { StaffPayment } from '#shared/contracts/records/payment.ts';
import type { Plan } from '#shared/contracts/records/plan.ts';
import { optional, required } from '#shared/contracts/schema/input.ts';
import { placeOfSupply } from '#shared/contracts/schema/place-of-supply.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { dayInFigures } from '#shared/domain/input/date.ts';
import { OFFICE_METHODS } from '#shared/domain/payments.ts';
import { STANDARD_PLAN } from '#shared/domain/plans.ts';
import { indianStateOf } from '#shared/domain/states.ts';
import { usePlacesOfSupply } from '#shared/ui/use-places-of-supply.ts';
import { api } from '#shared/ui/api.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { TextArea, TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { usePlanText } from '#shared/ui/use-plan-text.ts';
import { Form } from '#console/renderer/common/form.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import styles from './payment-form.module.css';
import { refreshMoney } from './refresh-money.ts';

const plain = billingCalls['/admin/payments/record'].input.omit(['userId']);
const forInvoice = plain.shape({
  buyerState: optional(placeOfSupply).when('amount', ([amount], state) =>
    amount === 0 ? state : required(placeOfSupply),
  ),
});

const today = () => dayInFigures(dayInIndia(Date.now()));

/** What the server asked to have confirmed, and the entry that it asked about. */
interface Doubts {
  about: string;
  amount?: string;
  reference?: string;
}

interface OfficePaymentFormProps {
  member: MemberRecord;
  plans: Plan[];
  withGst: boolean;
  onRecorded: (payment: StaffPayment) => void;
  /** For a form in a dialog. */
  onClose?: () => void;
}

export function OfficePaymentForm(props: OfficePaymentFormProps) {
  const { member, plans, withGst, onRecorded, onClose } = props;
  const { t } = useTranslation(['console-payments', 'payment-terms', 'choices']);
  const { optionOf } = usePlanText();
  const places = usePlacesOfSupply();
  const [lastDoubts, setDoubts] = useState<Doubts>();
  const form = useCheckedForm(withGst ? forInvoice : plain, {
    draft: `payment ${member.id}`,
    keepDraftOnSubmit: true,
    takesReference: true,
    defaultValues: {
      planId: plans[0]?.id ?? '',
      method: 'cash',
      amount: String(plans[0]?.price ?? ''),
      paidOn: today(),
      reference: '',
      buyerState: (withGst && indianStateOf(member.userDetails?.addressDetails)) || '',
      reason: '',
    },
  });
  const entry = form.watch(['planId', 'amount', 'reference']).join('\n');
  const doubts = lastDoubts?.about === entry ? lastDoubts : undefined;
  const hasChoice = plans.some(({ id }) => id !== STANDARD_PLAN);
  const planWith = (planId: string) => plans.find(({ id }) => id === planId);
  const isFree = planWith(form.watch('planId'))?.price === 0;

  function choosePlan({ target }: ChangeEvent<HTMLInputElement>) {
    const price = planWith(target.value)?.price;
    form.setValue('planId', target.value, { shouldDirty: true });
    form.setValue('amount', String(price ?? ''), { shouldDirty: true });
    if (price === 0) form.setValue('method', 'cash');
  }

  const record = form.submit(async (values) => {
    try {
      const payment = await api.post('/admin/payments/record', {
        ...values,
        userId: member.id,
        confirmAmount: !!doubts?.amount,
        confirmReference: !!doubts?.reference,
      });
      form.dropDraft();
      toast.success(t('record.done'));
      onRecorded(payment);
    } catch (error) {
      if (!(error instanceof CallError) || error.code !== 'CONFIRMATION_NEEDED') throw error;
      flushSync(() => setDoubts({ ...error.fields, about: entry }));
      form.setFocus('reason');
      return;
    }
    await refreshMoney();
  });

  const confirmLabel = doubts ? t('record.confirm') : t('record.submit');
  return (
    <Form {...{ form, onClose, confirmLabel }} onSubmit={record}>
      <p>
        {isFree
          ? t('record.leadFree', { name: memberName(member) })
          : t('record.lead', {
              name: memberName(member),
              context: hasChoice ? 'plans' : undefined,
            })}
      </p>
      {hasChoice && (
        <ChoiceGroup
          look="list"
          label={t('payment-terms:heading.plan')}
          options={plans.map(optionOf)}
          {...form.field('planId')}
          onChange={choosePlan}
        />
      )}
      {!isFree && (
        <>
          <ChoiceGroup
            label={t('payment-terms:heading.method')}
            options={OFFICE_METHODS.map((value) => ({
              value,
              label: t(`payment-terms:method.${value}`),
            }))}
            {...form.field('method')}
          />
          <div className={styles.pair}>
            <TextField
              label={t('payment-terms:heading.amount')}
              before="₹"
              inputMode="numeric"
              autoComplete="off"
              {...form.field('amount')}
            />
            <TextField label={t('record.paidOn')} autoComplete="off" {...form.field('paidOn')} />
          </div>
          <TextField
            label={t('payment-terms:heading.reference')}
            hint={t('record.referenceHint')}
            optional={form.watch('method') === 'cash'}
            autoComplete="off"
            {...form.field('reference')}
          />
          {withGst && (
            <SelectField
              label={t('record.state')}
              placeholder={t('record.chooseState')}
              options={places}
              {...form.field('buyerState')}
            />
          )}
        </>
      )}
      {doubts && (
        <>
          <Notice tone="warning" title={t('record.check')}>
            {[doubts.amount, doubts.reference].filter(Boolean).join(' ')}
          </Notice>
          <TextArea label={t('record.why')} rows={2} {...form.field('reason')} />
        </>
      )}
    </Form>
  );
}
