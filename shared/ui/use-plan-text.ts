import { useTranslation } from 'react-i18next';
import type { MembershipEnd } from '#shared/contracts/records/membership-end.ts';
import type { Plan, PlanBought } from '#shared/contracts/records/plan.ts';
import { GENDERS } from '#shared/domain/choices.ts';
import { formatDayOf, formatRupees } from '#shared/domain/format.ts';
import { currentLanguage } from './texts.ts';

/** Puts plans, and a membership's end, into the reader's words. */
export function usePlanText() {
  const { t } = useTranslation('payment-terms');

  const nameOf = ({ name }: PlanBought) => name[currentLanguage()];
  const priceOf = ({ price }: Plan) => (price === 0 ? t('method.free') : formatRupees(price));

  function lengthOf({ months }: PlanBought) {
    if (months === null) return t('untilMarriage');
    return months % 12 === 0 ? t('years', { count: months / 12 }) : t('months', { count: months });
  }

  /** Nothing for a plan that everyone may take. */
  function takersOf({ genders }: Plan) {
    if (genders.length === GENDERS.length) return undefined;
    return t('onlyFor', { takers: genders.map((gender) => t(`takers.${gender}`)).join(', ') });
  }

  return {
    nameOf,
    priceOf,
    lengthOf,
    takersOf,
    /** A plan as one option of a `ChoiceGroup`. */
    optionOf: (plan: Plan) => ({
      value: plan.id,
      label: `${nameOf(plan)}: ${priceOf(plan)}`,
      hint: [lengthOf(plan), takersOf(plan)].filter(Boolean).join(' · '),
    }),
    /** What follows "until" in a sentence: a date, or "marriage". */
    endOf: ({ paidUntil, untilMarriage }: MembershipEnd) =>
      untilMarriage ? t('marriage') : paidUntil && formatDayOf(paidUntil, currentLanguage()),
  };
}
