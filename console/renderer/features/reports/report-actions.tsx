import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Key } from '#console/renderer/entities/case/key.tsx';
import { ReasonDialog } from '#console/renderer/entities/case/reason-dialog.tsx';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import type { Report } from '#shared/contracts/calls/moderation.ts';
import type { ReportAction } from '#shared/domain/reports.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { toast } from '#shared/ui/toast.ts';
import styles from './reports.module.css';
import { useActionWords } from './use-action-words.ts';

const KEYS = { dismiss: 'D', warn: 'W', suspend: 'S', reinstate: 'L' };
const LOOKS = {
  dismiss: 'secondary',
  warn: 'secondary',
  suspend: 'danger',
  reinstate: 'primary',
} as const;

function actionsFor({ category, member, outcome }: Report): ReportAction[] {
  if (outcome) return [];
  if (category !== 'appeal') return ['dismiss', 'warn', 'suspend'];
  return member.id === null ? ['dismiss'] : ['dismiss', 'reinstate'];
}

/** Its dialog stays open if a colleague closes the report, so that the note is not lost. */
export function ReportActions({ report, onClosed }: { report: Report; onClosed: () => void }) {
  const { t } = useTranslation('console-reports');
  const [action, setAction] = useState<ReportAction>();
  const actions = actionsFor(report);
  const name = report.member.fullName ?? report.member.profileNumber;
  const isAppeal = report.category === 'appeal';
  const words = useActionWords(report);

  useHotkeys(
    Object.fromEntries(actions.map((one) => [KEYS[one].toLowerCase(), () => setAction(one)])),
  );

  async function resolve(chosen: ReportAction, note: string) {
    try {
      await api.post('/admin/reports/resolve', { reportId: report.id, action: chosen, note });
    } catch (error) {
      void refreshMembers();
      throw error;
    }
    toast.success(words(chosen).outcome, { description: name });
    await refreshMembers();
    onClosed();
  }

  const forStaff = report.member.id === null || (action === 'dismiss' && !isAppeal);
  return (
    <>
      {actions.length > 0 && (
        <div className={styles.row}>
          {actions.map((one) => (
            <Button
              key={one}
              variant={LOOKS[one]}
              aria-keyshortcuts={KEYS[one]}
              onClick={() => setAction(one)}
            >
              {words(one).label} <Key>{KEYS[one]}</Key>
            </Button>
          ))}
        </div>
      )}
      {action && (
        <ReasonDialog
          draft={`report ${action} ${report.id}`}
          title={`${words(action).label}: ${name}`}
          text={action === 'dismiss' && isAppeal ? t('appealFails') : words(action).effect}
          label={forStaff ? t('note') : t('noteForMember')}
          confirmLabel={words(action).label}
          optional={action !== 'warn' && action !== 'suspend'}
          danger={action === 'suspend'}
          onConfirm={(note) => resolve(action, note)}
          onClose={() => setAction(undefined)}
        />
      )}
    </>
  );
}
