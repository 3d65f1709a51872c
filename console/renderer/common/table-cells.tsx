import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './table-cells.module.css';

export function Missing() {
  const { t } = useTranslation('console-tables');
  return <span className={styles.quiet}>{t('missing')}</span>;
}

/** Text that a person typed, cut short so that one long answer does not widen its column. */
export function Clipped({ text }: { text: string | null | undefined }) {
  if (!text) return <Missing />;
  return (
    <span className={styles.clipped} title={text}>
      {text}
    </span>
  );
}

/** A second, quieter line in a cell. */
export function Aside({ children }: { children: ReactNode }) {
  return <span className={styles.aside}>{children}</span>;
}
