import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#shared/contracts/records/plan.ts';
import { STANDARD_PLAN } from '#shared/domain/plans.ts';
import { api } from '#shared/ui/api.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { refreshCalls, useGet } from '#shared/ui/use-call.ts';
import { usePlanText } from '#shared/ui/use-plan-text.ts';
import { DataTable, type Column } from '#console/renderer/common/data-table.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { PlanForm } from './plan-form.tsx';

type Opened = { dialog: 'form'; plan?: Plan } | { dialog: 'retire' | 'restore'; plan: Plan };

export function PlansPage() {
  const { t } = useTranslation(['console-plans', 'payment-terms']);
  const { nameOf, priceOf, lengthOf, takersOf } = usePlanText();
  const { data, error, mutate } = useGet('/admin/plans', {});
  const [opened, setOpened] = useState<Opened>();
  const close = () => setOpened(undefined);

  async function toggle({ id, retired }: Plan) {
    await api.post('/admin/plans/retire', { planId: id, retired: !retired });
    await refreshCalls('/admin/plans', '/site');
  }

  function actions(plan: Plan) {
    const dialog = plan.retired ? 'restore' : 'retire';
    return (
      <>
        {plan.id === STANDARD_PLAN ? (
          <ButtonLink variant="ghost" size="small" to="/admin/site">
            {t('changeFee')}
          </ButtonLink>
        ) : (
          <Button variant="ghost" size="small" onClick={() => setOpened({ dialog: 'form', plan })}>
            {t('edit')}
          </Button>
        )}
        <Button variant="ghost" size="small" onClick={() => setOpened({ dialog, plan })}>
          {t(`${dialog}.action`)}
        </Button>
      </>
    );
  }

  const columns: Column<Plan>[] = [
    { header: t('payment-terms:heading.plan'), kind: 'name', cell: nameOf },
    { header: t('price'), kind: 'number', cell: priceOf },
    { header: t('length'), cell: lengthOf },
    { header: t('takers'), cell: (plan) => takersOf(plan) ?? t('everyone') },
    {
      header: t('sold'),
      cell: ({ retired, online }) =>
        retired ? (
          <Badge>{t('retired')}</Badge>
        ) : (
          <Badge tone="success">{online ? t('online') : t('officeOnly')}</Badge>
        ),
    },
    { header: t('actions'), kind: 'actions', cell: actions },
  ];

  const add = (
    <Button icon={<Plus />} onClick={() => setOpened({ dialog: 'form' })}>
      {t('add')}
    </Button>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={add}>
      {error && !data ? (
        <ErrorState error={error} onRetry={mutate} />
      ) : (
        <DataTable label={t('title')} columns={columns} rows={data?.plans} rowId={({ id }) => id} />
      )}
      {opened?.dialog === 'form' && <PlanForm plan={opened.plan} onClose={close} />}
      {opened && opened.dialog !== 'form' && (
        <ConfirmDialog
          open
          title={t(`${opened.dialog}.title`, { name: nameOf(opened.plan) })}
          confirmLabel={t(`${opened.dialog}.action`)}
          onConfirm={() => toggle(opened.plan)}
          onClose={close}
        >
          <p>{t(`${opened.dialog}.text`)}</p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
