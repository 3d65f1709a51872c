import { useTranslation } from 'react-i18next';
import { formatCount } from '#console/renderer/common/format.ts';
import { DecisionLine, LastDecision } from '#console/renderer/entities/case/last-decision.tsx';
import styles from './review.module.css';
import type { QueueWork } from './use-queue.ts';

/** The last decision and how much is left. It stays while the cases above it change. */
export function StatusLine({ work }: { work: QueueWork }) {
  const { t } = useTranslation('console-review');
  return (
    <DecisionLine className={styles.status}>
      <LastDecision onUndone={(reviewCase) => work.queue.takeBack(reviewCase)} />
      <span className={styles.left}>
        {work.sending > 0
          ? t('saving')
          : work.waiting !== undefined && t('left', { number: formatCount(work.waiting) })}
      </span>
    </DecisionLine>
  );
}
