import type { Note } from '#shared/contracts/records/message.ts';
import styles from './interest-note.module.css';
import { MoneyWarning } from './money-warning.tsx';

export function InterestNote({ note }: { note: Note }) {
  return (
    <>
      <blockquote className={styles.note}>{note.text}</blockquote>
      {note.asksForMoney && <MoneyWarning />}
    </>
  );
}
