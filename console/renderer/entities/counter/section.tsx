import type { ReactNode } from 'react';
import { Card } from '#shared/ui/card.tsx';
import styles from '#console/renderer/entities/counter/counter.module.css';

export function Section({
  id,
  title,
  children,
}: {
  id?: string;
  title: string;
  children: ReactNode;
}) {
  return (
    <Card id={id} className={styles.section} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </Card>
  );
}
