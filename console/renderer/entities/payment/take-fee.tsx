import type { ComponentProps } from 'react';
import { isOpenTo } from '#shared/domain/plans.ts';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { OfficePaymentForm } from './office-payment-form.tsx';

type TakeFeeProps = Omit<ComponentProps<typeof OfficePaymentForm>, 'plans' | 'withGst'>;

/** The form that records a payment, with the plans that this member may take. */
export function TakeFee(props: TakeFeeProps) {
  const site = useGet('/site', {});
  const { data, error, mutate } = useGet('/admin/plans', {});
  if (!site.data) return <LoadingOrError error={site.error} onRetry={site.mutate} />;
  if (!data) return <LoadingOrError error={error} onRetry={mutate} />;

  const gender = props.member.userDetails?.personalDetails?.gender;
  const plans = data.plans.filter((plan) => !plan.retired && isOpenTo(plan, gender));
  return (
    <OfficePaymentForm
      // It opens on the prices last heard of, which an owner may have changed since.
      key={plans.map(({ price }) => price).join()}
      {...props}
      plans={plans}
      withGst={site.data.payment.withGst}
    />
  );
}
