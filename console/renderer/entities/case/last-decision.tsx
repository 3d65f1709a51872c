import { Undo2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';
import { UNDO_SECONDS } from '#shared/domain/review.ts';
import { Button } from '#shared/ui/button.tsx';
import { classNames } from '#shared/ui/class-names.ts';
import { failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import { useNow } from '#console/renderer/common/use-now.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { Key } from './key.tsx';
import styles from './last-decision.module.css';
import {
  confirmDecision,
  forgetDecisions,
  undoDecision,
  useRecentDecisions,
  type RecentDecision,
} from './recent-decisions.ts';

interface LastDecisionProps {
  /** Returns whether it has put the case back on screen. */
  onUndone?: (reviewCase: ReviewCase) => boolean;
}

export function useLastDecision(): RecentDecision | undefined {
  const { id } = useStaff();
  return useRecentDecisions().decisions.findLast(({ staffId }) => staffId === id);
}

/** The reviewer's last decision with Undo, for as long as it can be undone. */
export function LastDecision({ onUndone }: LastDecisionProps) {
  const { t } = useTranslation('console-case');
  const last = useLastDecision();
  return (
    <>
      <span role="status" className={styles.made} data-verdict={last?.verdict}>
        {last && t(`made.${last.verdict}`, { name: last.name })}
      </span>
      {last && <Choices decision={last} onUndone={onUndone} />}
    </>
  );
}

/** A line across the foot of the window. */
export function DecisionLine({ className, children }: { className?: string; children: ReactNode }) {
  return <div className={classNames(styles.line, className)}>{children}</div>;
}

function Choices({ decision, onUndone }: LastDecisionProps & { decision: RecentDecision }) {
  const { t } = useTranslation('console-case');
  const { busy } = useRecentDecisions();
  const now = useNow(1000);
  useEffect(() => forgetDecisions(({ undoUntil }) => undoUntil <= now), [now]);
  const seconds = Math.min(UNDO_SECONDS, Math.ceil((decision.undoUntil - now) / 1000));
  const isHeld = decision.receipt?.held;
  const say = (error: unknown) => toast.error(failureMessage(error));

  const undo = () =>
    undoDecision(decision).then((reviewCase) => {
      if (reviewCase && !onUndone?.(reviewCase)) toast.success(t('undone'));
    }, say);
  const confirm = () => confirmDecision(decision).then(() => toast.success(t('applied')), say);
  useHotkeys({ u: !busy && undo });

  return (
    <>
      <Button
        variant="ghost"
        size="small"
        icon={<Undo2 />}
        busy={busy}
        aria-keyshortcuts="U"
        onClick={undo}
      >
        {t('undo')} <Key>U</Key>
      </Button>
      <span className={styles.seconds}>{t(isHeld ? 'takesEffect' : 'seconds', { seconds })}</span>
      {isHeld && (
        <Button variant="ghost" size="small" disabled={busy} onClick={confirm}>
          {t('applyNow')}
        </Button>
      )}
    </>
  );
}
