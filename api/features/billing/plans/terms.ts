import type { Plan, PlanBought } from '#shared/contracts/records/plan.ts';
import { isOpenTo, STANDARD_PLAN } from '#shared/domain/plans.ts';
import type { Member } from '#api/features/members/model.ts';

export const mayTake = (member: Member, plan: Plan | null) =>
  !plan || isOpenTo(plan, member.details.personalDetails?.gender);

/** A payment for the standard year stores no plan. */
export const planToKeep = (plan: Plan) => (plan.id === STANDARD_PLAN ? null : plan);

export const planBought = (plan: Plan | null): { plan?: PlanBought } =>
  plan ? { plan: { id: plan.id, name: plan.name, months: plan.months } } : {};
