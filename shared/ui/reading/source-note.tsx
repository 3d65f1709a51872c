import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './reading.module.css';

interface SourceNoteProps {
  line?: string;
  unsure?: boolean;
  children?: ReactNode;
}

/** The line of the biodata that a value came from, and a mark if it may have been misread. */
export function SourceNote({ line, unsure, children }: SourceNoteProps) {
  const { t } = useTranslation('reading');
  return (
    <div className={styles.source} data-unsure={unsure || undefined}>
      {unsure && (
        <strong>
          <TriangleAlert /> {t('unsure')}
        </strong>
      )}
      {line && (
        <p>
          {t('source')} <q>{line}</q>
        </p>
      )}
      {children}
    </div>
  );
}
