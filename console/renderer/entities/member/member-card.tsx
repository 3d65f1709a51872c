import type { ReactNode } from 'react';
import { Card } from '#shared/ui/card.tsx';
import styles from './member-card.module.css';

interface MemberCardProps {
  title: string;
  /** A small button beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

/** One subject on a member's page. */
export function MemberCard({ title, action, children }: MemberCardProps) {
  return (
    <Card className={styles.card} aria-label={title}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {action}
      </div>
      {children}
    </Card>
  );
}
