import type { ReactNode } from 'react';
import { Card } from '#shared/ui/card.tsx';
import styles from './counter.module.css';

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card className={styles.section} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </Card>
  );
}
