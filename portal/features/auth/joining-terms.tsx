import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { SmallPrint } from '#portal/common/form-card.tsx';
import { useFacts, useSite } from '#portal/common/use-site.ts';
import { Declarations } from './declarations.tsx';
import { PlanPrices } from './plan-prices.tsx';

/** The declarations and the price, which everyone sees before an account is made. */
export function JoiningTerms({ field }: ComponentProps<typeof Declarations>) {
  const { t } = useTranslation('portal-auth');
  const { plans } = useSite();
  const facts = useFacts();
  return (
    <>
      <Declarations field={field} />
      <SmallPrint>{t('signup.fee', facts)}</SmallPrint>
      {plans && <PlanPrices plans={plans} />}
    </>
  );
}
