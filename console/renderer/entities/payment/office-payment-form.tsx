import { useTranslation } from 'react-i18next';
import { billingCalls } from '#shared/contracts/calls/billing.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { required } from '#shared/contracts/schema/input.ts';
import { placeOfSupply } from '#shared/contracts/schema/place-of-supply.ts';
import type { Site } from '#shared/contracts/site.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { dayInFigures } from '#shared/domain/input/date.ts';
import { OFFICE_METHODS } from '#shared/domain/payments.ts';
import { indianStateOf } from '#shared/domain/states.ts';
import { usePlacesOfSupply } from '#shared/ui/use-places-of-supply.ts';
import { api } from '#shared/ui/api.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { Form } from '#console/renderer/common/form.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import styles from './payment-form.module.css';
import { refreshMoney } from './refresh-money.ts';

const plain = billingCalls['/admin/payments/record'].input.omit(['userId']);
const forInvoice = plain.shape({ buyerState: required(placeOfSupply) });

const today = () => dayInFigures(dayInIndia(Date.now()));

interface OfficePaymentFormProps {
  member: MemberRecord;
  site: Site;
  onRecorded: (receiptNumber: string | null) => void;
  onClose: () => void;
}

export function OfficePaymentForm({ member, site, onRecorded, onClose }: OfficePaymentFormProps) {
  const { t } = useTranslation(['console-payments', 'payment-terms', 'choices']);
  const { withGst } = site.payment;
  const places = usePlacesOfSupply();
  const form = useCheckedForm(withGst ? forInvoice : plain, {
    draft: `payment ${member.id}`,
    takesReference: true,
    defaultValues: {
      method: 'cash',
      amount: String(site.fee),
      paidOn: today(),
      reference: '',
      buyerState: (withGst && indianStateOf(member.userDetails?.addressDetails)) || '',
    },
  });

  const record = form.submit(async (values) => {
    const payment = await api.post('/admin/payments/record', { ...values, userId: member.id });
    toast.success(t('record.done'));
    onClose();
    onRecorded(payment.receiptNumber);
    await refreshMoney();
  });

  return (
    <Form {...{ form, onClose }} confirmLabel={t('record.submit')} onSubmit={record}>
      <p>{t('record.lead', { name: memberName(member) })}</p>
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
    </Form>
  );
}
