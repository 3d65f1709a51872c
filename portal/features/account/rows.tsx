import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Aside } from '#portal/common/page-parts.tsx';
import { Button } from '#shared/ui/button.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { Skeleton } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './rows.module.css';

const ROWS_AT_FIRST = 5;

export function Rows({ children }: { children: ReactNode }) {
  return <ul className={styles.rows}>{children}</ul>;
}

interface RowProps {
  title: ReactNode;
  detail?: ReactNode;
  /** The row's buttons. */
  children?: ReactNode;
}

export function Row({ title, detail, children }: RowProps) {
  return (
    <li>
      <div className={styles.text}>
        <strong>{title}</strong>
        {detail && <div>{detail}</div>}
      </div>
      {children && <div className={styles.actions}>{children}</div>}
    </li>
  );
}

interface FetchedRowsProps {
  call: { error?: Error; mutate: () => unknown };
  /** `undefined` until the call has answered. */
  rows: ReactNode[] | undefined;
  empty?: string;
}

export function FetchedRows({ call, rows, empty }: FetchedRowsProps) {
  const { t } = useTranslation(['portal-account', 'ui']);
  const [all, setAll] = useState(false);

  if (!rows && call.error) {
    const retry = (
      <Button variant="secondary" size="small" onClick={() => call.mutate()}>
        {t('ui:retry')}
      </Button>
    );
    return (
      <Notice tone="warning" action={retry}>
        {failureMessage(call.error)}
      </Notice>
    );
  }
  if (!rows) return <Skeleton height="1.5rem" />;
  if (rows.length === 0) return <Aside>{empty}</Aside>;
  return (
    <>
      <Rows>{all ? rows : rows.slice(0, ROWS_AT_FIRST)}</Rows>
      {rows.length > ROWS_AT_FIRST && (
        <Button variant="ghost" size="small" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t('showFewer') : t('showAll', { number: rows.length })}
        </Button>
      )}
    </>
  );
}
