import type { ReactNode } from 'react';
import { Ornament } from '#shared/ui/ornament.tsx';
import styles from './section.module.css';

interface SectionProps {
  id?: string;
  title: string;
  ground?: 'surface';
  children: ReactNode;
}

/** One band of a public page. */
export function Section({ id, title, ground, children }: SectionProps) {
  return (
    <section id={id} className={styles.section} data-ground={ground}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        <Ornament />
      </div>
      {children}
    </section>
  );
}
