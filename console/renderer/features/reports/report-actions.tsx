import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Key } from '#console/renderer/common/case/key.tsx';
import { ReasonDialog } from '#console/renderer/common/case/reason-dialog.tsx';
import { refreshMembers } from '#console/renderer/common/refresh-members.ts';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import type { Report } from '#shared/contracts/calls/reports.ts';
import type { ReportAction } from '#shared/domain/reports.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import styles from './reports.module.css';

const KEYS = { dismiss: 'D', warn: 'W', suspend: 'S', reinstate: 'L' };
const LOOKS = {
  dismiss: 'secondary',
  warn: 'secondary',
  suspend: 'danger',
  reinstate: 'primary',
} as const;

function actionsFor({ category, member }: Report): ReportAction[] {
  if (member.id === null) return ['dismiss'];
  return category === 'appeal' ? ['dismiss', 'reinstate'] : ['dismiss', 'warn', 'suspend'];
}

/** `onAnswering` pins the report, so that a more urgent one cannot take its place mid-sentence. */
export function ReportActions({
  report,
  onAnswering,
}: {
  report: Report;
  onAnswering: () => void;
}) {
  const { t } = useTranslation('console-reports');
  const [action, setAction] = useState<ReportAction>();
  const actions = actionsFor(report);
  const name = report.member.fullName ?? report.member.profileNumber;

  function start(chosen: ReportAction) {
    onAnswering();
    setAction(chosen);
  }
  useHotkeys(Object.fromEntries(actions.map((one) => [KEYS[one].toLowerCase(), () => start(one)])));

  async function resolve(chosen: ReportAction, note: string) {
    try {
      await api.post('/admin/reports/resolve', { reportId: report.id, action: chosen, note });
      toast.success(t(`outcome.${chosen}`), { description: name });
    } catch (error) {
      if (!failedWith(error, 'REPORT_CLOSED')) throw error;
      toast.error(failureMessage(error), { duration: 10_000 });
    }
    await refreshMembers();
  }

  const needsNote = action === 'warn' || action === 'suspend';
  return (
    <div className={styles.row}>
      {actions.map((one) => (
        <Button
          key={one}
          variant={LOOKS[one]}
          aria-keyshortcuts={KEYS[one]}
          onClick={() => start(one)}
        >
          {t(`action.${one}`)} <Key>{KEYS[one]}</Key>
        </Button>
      ))}
      {action && (
        <ReasonDialog
          draft={`report ${action} ${report.id}`}
          title={`${t(`action.${action}`)}: ${name}`}
          text={
            action === 'dismiss' && report.category === 'appeal'
              ? t('appealFails')
              : t(`effect.${action}`)
          }
          label={
            action === 'dismiss' && report.category !== 'appeal' ? t('note') : t('noteForMember')
          }
          confirmLabel={t(`action.${action}`)}
          optional={!needsNote}
          danger={action === 'suspend'}
          onConfirm={(note) => resolve(action, note)}
          onClose={() => setAction(undefined)}
        />
      )}
    </div>
  );
}
