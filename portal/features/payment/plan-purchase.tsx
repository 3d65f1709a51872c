import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SmallPrint } from '#portal/common/form-card.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import type { Plan } from '#shared/contracts/records/plan.ts';
import { GENDERS } from '#shared/domain/choices.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { isOpenTo } from '#shared/domain/plans.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { usePlanText } from '#shared/ui/use-plan-text.ts';
import { OfficePayment } from './office-payment.tsx';
import { PayButton } from './pay-button.tsx';
import { useFreshSite } from './use-fresh-site.ts';

/** The plans that this member may take, and the way to pay for the chosen one. */
export function PlanPurchase({ plans }: { plans: Plan[] }) {
  const { t } = useTranslation(['portal-payment', 'payment-terms']);
  const { optionOf, takersOf } = usePlanText();
  const { userDetails, importedDetails } = useMember();
  const site = useFreshSite();
  const [chosenId, setChosenId] = useState<string>();

  const gender = (userDetails?.personalDetails ?? importedDetails?.personalDetails)?.gender;
  const offered = plans.filter((plan) => isOpenTo(plan, gender));
  if (offered.length === 0) return <OfficePayment />;
  // A plan for some people only is never chosen for someone who has not said who they are.
  const likely = offered.find(({ genders }) => gender ?? genders.length === GENDERS.length);
  const plan = chosenId ? offered.find(({ id }) => id === chosenId) : likely;
  const takers = plan && !gender && takersOf(plan);

  return (
    <>
      <ChoiceGroup
        look="list"
        label={t('plans.choose')}
        hint={site.payment.withGst ? t('plans.sameWithGst') : t('plans.same')}
        options={offered.map(optionOf)}
        value={plan?.id ?? ''}
        onChange={({ target }) => setChosenId(target.value)}
      />
      {takers && (
        <Notice tone="warning" title={takers}>
          {t('plans.mustFit')}
        </Notice>
      )}
      {plan?.price === 0 && <PayButton plan={plan}>{t('plans.startFree')}</PayButton>}
      {plan && plan.price > 0 && site.payment.online && (
        <>
          <PayButton plan={plan}>
            {t('pay.submit', { fee: formatRupees(plan.price).replace('₹', '') })}
          </PayButton>
          <SmallPrint>{t('pay.gateway')}</SmallPrint>
        </>
      )}
      {plan && plan.price > 0 && !site.payment.online && <OfficePayment price={plan.price} />}
    </>
  );
}
