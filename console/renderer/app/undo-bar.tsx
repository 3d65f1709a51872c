import { Suspense } from 'react';
import { useMatch } from 'react-router-dom';
import {
  DecisionLine,
  LastDecision,
  useLastDecision,
} from '#console/renderer/entities/case/last-decision.tsx';
import styles from './frame.module.css';

/** Undo follows the reviewer to every page. The two queues have it in a line of their own. */
export function UndoBar() {
  const inQueue = [useMatch('/admin/review'), useMatch('/admin/photos')].some(Boolean);
  const last = useLastDecision();
  if (!last || inQueue) return null;
  return (
    <Suspense>
      <DecisionLine className={styles.undo}>
        <LastDecision />
      </DecisionLine>
    </Suspense>
  );
}
