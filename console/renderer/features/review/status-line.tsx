import { Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Key } from '#console/renderer/common/case/key.tsx';
import { formatCount } from '#console/renderer/common/format-count.ts';
import { memberName } from '#console/renderer/common/member-name.ts';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import { useNow } from '#console/renderer/common/use-now.ts';
import { UNDO_SECONDS } from '#shared/domain/review.ts';
import { Button } from '#shared/ui/button.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import type { Made } from './decisions.ts';
import styles from './review.module.css';
import type { QueueWork } from './use-queue.ts';

/** The last decision and how much is left. It stays while the cases above it change. */
export function StatusLine({ work }: { work: QueueWork }) {
  const { t } = useTranslation('console-review');
  const last = work.made.at(-1);
  return (
    <div className={styles.status}>
      <span role="status" data-verdict={last?.verdict}>
        {last && t(`made.${last.verdict}`, { name: memberName(last.about.member) })}
      </span>
      {last && <UndoButton made={last} work={work} />}
      <span className={styles.left}>
        {work.sending > 0
          ? t('saving')
          : work.waiting !== undefined && t('left', { number: formatCount(work.waiting) })}
      </span>
    </div>
  );
}

function UndoButton({ made, work: { decisions, undoing } }: { made: Made; work: QueueWork }) {
  const { t } = useTranslation('console-review');
  const seconds = Math.min(UNDO_SECONDS, Math.ceil((made.undoUntil - useNow(1000)) / 1000));
  const undo = () => decisions.undo(made).catch((error) => toast.error(failureMessage(error)));
  useHotkeys({ u: seconds > 0 && !undoing && undo });
  if (seconds <= 0) return null;
  return (
    <>
      <Button
        variant="ghost"
        size="small"
        icon={<Undo2 />}
        busy={undoing}
        aria-keyshortcuts="U"
        onClick={undo}
      >
        {t('undo')} <Key>U</Key>
      </Button>
      <span className={styles.seconds}>{t('seconds', { seconds })}</span>
    </>
  );
}
