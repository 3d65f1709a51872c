import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './biodata.module.css';

export function Fold({
  title,
  lead,
  children,
}: {
  title: string;
  lead: string;
  children: ReactNode;
}) {
  return (
    <details className={styles.fold}>
      <summary>
        <div>
          <h2>{title}</h2>
          <p>{lead}</p>
        </div>
        <ChevronDown />
      </summary>
      <div>{children}</div>
    </details>
  );
}
