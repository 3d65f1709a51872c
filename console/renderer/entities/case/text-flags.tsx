import type { TextFlag } from '#shared/contracts/records/flags.ts';
import { useFieldLabel } from '#console/renderer/entities/member/use-field-label.ts';
import styles from './flags.module.css';

/** A link is shown as plain text, so that no one opens it by a slip. */
export function TextFlags({ flags }: { flags: TextFlag[] }) {
  const labelOf = useFieldLabel();
  return (
    <ul className={styles.list}>
      {flags.map(({ field, text }, index) => (
        <li key={index}>
          {labelOf(field)}: <q>{text}</q>
        </li>
      ))}
    </ul>
  );
}
