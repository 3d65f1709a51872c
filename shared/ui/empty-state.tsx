import type { ReactNode } from 'react';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  icon?: ReactNode;
  tone?: 'primary' | 'success' | 'warning' | 'danger';
  title: string;
  /** `h1` when this is all that the page shows. */
  heading?: 'h1' | 'h2' | 'h3';
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({
  icon,
  tone = 'primary',
  title,
  heading: Heading = 'h2',
  action,
  children,
}: EmptyStateProps) {
  return (
    <div className={styles.state}>
      {icon && (
        <span className={styles.icon} data-tone={tone}>
          {icon}
        </span>
      )}
      <Heading className={styles.title}>{title}</Heading>
      {children && <div className={styles.text}>{children}</div>}
      {action && <div className={styles.actions}>{action}</div>}
    </div>
  );
}
