import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { formatCount } from './format.ts';
import styles from './pager.module.css';

interface PagerProps {
  /** Counts from 0. People see it counted from 1. */
  page: number;
  pageSize: number;
  total: number;
  onPage: (page: number) => void;
  /** For a page that has several. */
  label?: string;
  children?: ReactNode;
}

export function Pager({ page, pageSize, total, onPage, label, children }: PagerProps) {
  const { t } = useTranslation('console-common');
  if (total === 0) return null;
  const lastPage = Math.ceil(total / pageSize) - 1;
  const previous = Math.min(page - 1, lastPage);
  return (
    <nav className={styles.pager} aria-label={label ?? t('pager.label')}>
      <span role="status" className={styles.range}>
        {page <= lastPage &&
          t('pager.range', {
            from: formatCount(page * pageSize + 1),
            to: formatCount(Math.min(total, (page + 1) * pageSize)),
            total: formatCount(total),
          })}
      </span>
      {children}
      {previous >= 0 && (
        <Button variant="secondary" size="small" onClick={() => onPage(previous)}>
          <ChevronLeft />
          {t('pager.see', { page: previous + 1 })}
        </Button>
      )}
      {page < lastPage && (
        <Button variant="secondary" size="small" onClick={() => onPage(page + 1)}>
          {t('pager.see', { page: page + 2 })}
          <ChevronRight />
        </Button>
      )}
    </nav>
  );
}
