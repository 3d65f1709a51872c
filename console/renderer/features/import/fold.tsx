import { useState, type ReactNode } from 'react';
import styles from './import.module.css';

/** A fold with this few rows shows them at once. */
export const FEW = 3;

interface FoldProps {
  summary: ReactNode;
  startsOpen: boolean;
  children: ReactNode;
}

/** Its contents are drawn only while it is open, since a register has thousands of them. */
export function Fold({ summary, startsOpen, children }: FoldProps) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details
      className={styles.fold}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}
