import { Suspense } from 'react';
import { SmallPrint } from '#portal/common/form-card.tsx';
import type { Plan } from '#shared/contracts/records/plan.ts';
import { usePlanText } from '#shared/ui/use-plan-text.ts';

/** Its texts come late, and the form around it should not wait for them. */
export const PlanPrices = ({ plans }: { plans: Plan[] }) => (
  <Suspense>
    <Prices plans={plans} />
  </Suspense>
);

function Prices({ plans }: { plans: Plan[] }) {
  const { optionOf } = usePlanText();
  return plans.map(optionOf).map(({ value, label, hint }) => (
    <SmallPrint key={value}>
      <strong>{label}</strong> ({hint})
    </SmallPrint>
  ));
}
