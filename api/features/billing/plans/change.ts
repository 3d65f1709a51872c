import type { Plan } from '#shared/contracts/records/plan.ts';
import type { Input } from '#shared/contracts/table.ts';
import type { AuditAction } from '#shared/domain/audit.ts';
import { GENDERS } from '#shared/domain/choices.ts';
import { isOpenTo, STANDARD_PLAN } from '#shared/domain/plans.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { ApiError, found, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { lockPlans, writePlans } from '#api/platform/stored-plans.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';

/** All of them are one row of the settings. */
const MOST_PLANS = 50;

type Edit = Input<'/admin/plans/save'>;

async function store(tx: Tx, by: Staff, action: AuditAction, plans: Plan[], plan: Plan) {
  const onSale = plans.filter(({ retired }) => !retired);
  if (!GENDERS.every((gender) => onSale.some((each) => isOpenTo(each, gender)))) {
    throw new ApiError('NO_PLAN_LEFT');
  }
  await writePlans(tx, plans);
  await recordEvent(tx, by, action, null, { subject: plan.name.en, amount: plan.price });
  return plan;
}

function termsIn({ name, price, months, untilMarriage }: Edit) {
  const first = name.en ?? name.hi ?? name.mr;
  if (!first) throw invalidField('name.en', 'required');
  if (!untilMarriage && !months) throw invalidField('months', 'required');
  return {
    name: { en: first, hi: name.hi ?? first, mr: name.mr ?? first },
    price,
    months: untilMarriage ? null : (months ?? null),
  };
}

export async function savePlan(tx: Tx, by: Staff, edit: Edit): Promise<Plan> {
  const plans = await lockPlans(tx);
  const { planId, version } = edit;
  if (planId === STANDARD_PLAN) {
    throw invalidField('planId', (t) => t('api-errors:standardPlanFixed'));
  }
  const before = planId ? found(plans.find(({ id }) => id === planId)) : undefined;
  if (before && version != null && version !== before.version) {
    throw new ApiError('SETTINGS_CHANGED');
  }
  if (!before && plans.length > MOST_PLANS) {
    throw new ApiError('PLANS_FULL', { values: { most: MOST_PLANS } });
  }

  const genders = edit.genders ?? before?.genders ?? GENDERS;
  const plan: Plan = {
    id: before?.id ?? newPublicId(),
    version: (before?.version ?? 0) + 1,
    ...termsIn(edit),
    genders: GENDERS.filter((gender) => genders.includes(gender)),
    online: edit.online ?? before?.online ?? true,
    retired: before?.retired ?? false,
  };
  if (!before) return store(tx, by, 'planAdded', [...plans, plan], plan);
  return store(tx, by, 'planChanged', plans.with(plans.indexOf(before), plan), plan);
}

export async function retirePlan(
  tx: Tx,
  by: Staff,
  { planId, retired = true }: Input<'/admin/plans/retire'>,
): Promise<Plan> {
  const plans = await lockPlans(tx);
  const plan = found(plans.find(({ id }) => id === planId));
  if (plan.retired === retired) return plan;
  plan.retired = retired;
  return store(tx, by, retired ? 'planRetired' : 'planRestored', plans, plan);
}
