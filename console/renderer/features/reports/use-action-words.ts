import { useTranslation } from 'react-i18next';
import type { Report } from '#shared/contracts/calls/moderation.ts';
import type { ReportAction } from '#shared/domain/reports.ts';

/** No one can be warned or suspended once the account is deleted: the report is upheld instead. */
export function useActionWords({ member }: Report) {
  const { t } = useTranslation('console-reports');
  return (action: ReportAction) =>
    member.id === null && (action === 'warn' || action === 'suspend')
      ? {
          label: t(`deleted.action.${action}`),
          effect: t(`deleted.effect.${action}`),
          outcome: t(`deleted.outcome.${action}`),
        }
      : {
          label: t(`action.${action}`),
          effect: t(`effect.${action}`),
          outcome: t(`outcome.${action}`),
        };
}
