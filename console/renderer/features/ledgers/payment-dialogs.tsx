import { useTranslation } from 'react-i18next';
import { billingCalls } from '#shared/contracts/calls/billing/payments.ts';
import type { StaffPayment } from '#shared/contracts/records/payment.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { REFUND_REASONS } from '#shared/domain/payments.ts';
import type { Wording } from '#shared/pages/page-facts.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { TextArea } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { DialogForm } from '#console/renderer/common/form.tsx';
import styles from '#console/renderer/entities/payment/payment-form.module.css';
import { refreshMoney } from '#console/renderer/entities/payment/refresh-money.ts';

const schema = billingCalls['/admin/payments/refund'].input.omit(['orderId']);
const cancelSchema = billingCalls['/admin/payments/cancel'].input.omit(['orderId']);

interface PaymentDialogProps {
  payment: StaffPayment;
  onClose: () => void;
}

const payerOf = ({ member }: StaffPayment) => member.fullName ?? member.profileNumber;

const wordingFor = ({ plan }: StaffPayment): Wording => ({ context: plan && 'plans' });

function likelyReason({ state, flagged, refund }: StaffPayment): string {
  if (refund) return refund.reason;
  if (state !== 'COMPLETED') return 'mistake';
  return flagged ? 'doublePayment' : '';
}

export function RefundDialog({ payment, onClose }: PaymentDialogProps) {
  const { t } = useTranslation(['console-payments', 'payment-terms', 'ui']);
  const atOffice = payment.method !== 'phonepe';
  const isStuck = payment.refund?.state === 'PENDING';
  const form = useCheckedForm(schema, {
    draft: `refund ${payment.orderId}`,
    takesReference: true,
    defaultValues: { reason: likelyReason(payment), byHand: atOffice || isStuck, note: '' },
  });

  const send = form.submit(async (values) => {
    const input = { ...values, orderId: payment.orderId };
    const state = (await api.post('/admin/payments/refund', input)).refund?.state ?? 'PENDING';
    (state === 'FAILED' ? toast.error : toast.success)(t(`payment-terms:refund.${state}`));
    onClose();
    await refreshMoney();
  });

  const amount = formatRupees(payment.amountTaken ?? payment.amount);
  return (
    <Dialog open title={t('refund.title', { amount, name: payerOf(payment) })} onClose={onClose}>
      <form noValidate className={styles.form} onSubmit={send}>
        <p>
          {payment.state === 'COMPLETED'
            ? t('refund.takesYear', wordingFor(payment))
            : t('refund.boughtNothing')}
        </p>
        <ChoiceGroup
          label={t('refund.reason')}
          options={REFUND_REASONS.map((value) => ({
            value,
            label: t(`payment-terms:reason.${value}`),
          }))}
          {...form.field('reason')}
        />
        {form.watch('reason') === 'ineligible' && <Notice>{t('refund.rejects')}</Notice>}
        <TextArea optional label={t('refund.note')} rows={2} {...form.field('note')} />
        {atOffice && <Notice>{t('refund.atOffice')}</Notice>}
        {isStuck && <Notice tone="warning">{t('refund.stuck')}</Notice>}
        {!atOffice && !isStuck && <Checkbox label={t('refund.byHand')} {...form.field('byHand')} />}
        {form.failure && <Notice tone="danger">{form.failure}</Notice>}
        <DialogActions>
          <Button variant="secondary" data-autofocus onClick={onClose}>
            {t('ui:cancel')}
          </Button>
          <Button type="submit" variant="danger" busy={form.formState.isSubmitting}>
            {form.watch('byHand') ? t('refund.record') : t('refund.send')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

export function KeepDialog({ payment, onClose }: PaymentDialogProps) {
  const { t } = useTranslation('console-payments');

  async function keep() {
    await api.post('/admin/payments/keep', { orderId: payment.orderId });
    await refreshMoney();
  }

  return (
    <ConfirmDialog
      open
      title={t('keep.title')}
      confirmLabel={t('keep.confirm')}
      onConfirm={keep}
      onClose={onClose}
    >
      <p>{t('keep.text', { name: payerOf(payment), ...wordingFor(payment) })}</p>
    </ConfirmDialog>
  );
}

export function CancelDialog({ payment, onClose }: PaymentDialogProps) {
  const { t } = useTranslation('console-payments');
  const form = useCheckedForm(cancelSchema, {
    draft: `cancel ${payment.orderId}`,
    takesReference: true,
    defaultValues: { reason: '' },
  });

  const cancel = form.submit(async ({ reason }) => {
    await api.post('/admin/payments/cancel', { orderId: payment.orderId, reason });
    toast.success(t('cancel.done'));
    onClose();
    await refreshMoney();
  });

  const title = t('cancel.title', { amount: formatRupees(payment.amount), name: payerOf(payment) });
  return (
    <DialogForm
      danger
      {...{ title, form, onClose }}
      confirmLabel={t('cancel.confirm')}
      onSubmit={cancel}
    >
      <p>{t('cancel.takesTime')}</p>
      {payment.receiptNumber && <p>{t('cancel.text', { number: payment.receiptNumber })}</p>}
      <TextArea label={t('refund.reason')} rows={2} {...form.field('reason')} />
    </DialogForm>
  );
}
