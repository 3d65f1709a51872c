import type { LucideIcon } from 'lucide-react';
import styles from './fact-list.module.css';

/** Short lines, each behind its icon. An empty one is left out. */
export function FactList({ facts }: { facts: [LucideIcon, string][] }) {
  return (
    <div className={styles.facts}>
      {facts.map(
        ([Icon, text], index) =>
          text && (
            <p key={index}>
              <Icon />
              <span>{text}</span>
            </p>
          ),
      )}
    </div>
  );
}
