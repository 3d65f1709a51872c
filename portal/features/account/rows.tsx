import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NextPage } from '#portal/entities/interest/next-page.tsx';
import { Aside } from '#portal/common/page-parts.tsx';
import { Button } from '#shared/ui/button.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { Skeleton } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useHistoryState } from '#shared/ui/history-state.ts';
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

function NoRows({ call, rows, empty }: FetchedRowsProps) {
  const { t } = useTranslation('ui');
  if (rows) return <Aside>{empty}</Aside>;
  if (!call.error) return <Skeleton height="1.5rem" />;
  const retry = (
    <Button variant="secondary" size="small" onClick={() => call.mutate()}>
      {t('retry')}
    </Button>
  );
  return (
    <Notice tone="warning" action={retry}>
      {failureMessage(call.error)}
    </Notice>
  );
}

export function FetchedRows({ list, call, rows, empty }: FetchedRowsProps & { list: string }) {
  const { t } = useTranslation('portal-account');
  const [all, setAll] = useHistoryState(`all ${list}`, false);

  if (!rows?.length) return <NoRows {...{ call, rows, empty }} />;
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

interface PageOfRowsProps extends FetchedRowsProps {
  list: string;
  call: FetchedRowsProps['call'] & { data?: { nextCursor: string | null } };
  /** The cursor of this page, unless it is the first. */
  cursor?: string;
  /** The next page. */
  children: (cursor: string) => ReactNode;
}

export function PageOfRows({ list, call, rows, cursor, empty, children }: PageOfRowsProps) {
  if (cursor && rows?.length === 0) return null;
  if (!rows?.length) return <NoRows {...{ call, rows, empty }} />;
  return (
    <>
      <Rows>{rows}</Rows>
      <NextPage list={list} cursor={call.data?.nextCursor ?? null}>
        {children}
      </NextPage>
    </>
  );
}
