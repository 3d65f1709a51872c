import type { ReactNode } from 'react';
import styles from './page-parts.module.css';

/** A heading with the line that explains it, at the top of a card. */
export function SectionHeading({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className={styles.heading}>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
    </div>
  );
}

/** Buttons side by side, which share the whole width of a phone. */
export function ButtonRow({ children }: { children: ReactNode }) {
  return <div className={styles.buttons}>{children}</div>;
}

export function Aside({ children }: { children: ReactNode }) {
  return <p className={styles.aside}>{children}</p>;
}

/** The end of a long form, always in view. It lines up with a page of medium width. */
export function SaveBar({ children }: { children: ReactNode }) {
  return <div className={styles.saveBar}>{children}</div>;
}
