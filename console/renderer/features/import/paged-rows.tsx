import { useState, type ReactNode } from 'react';
import { Pager } from '#console/renderer/common/pager.tsx';
import styles from './import.module.css';

const PAGE_SIZE = 10;

interface PagedRowsProps<Row> {
  rows: Row[];
  className?: string;
  children: (row: Row) => ReactNode;
}

export function PagedRows<Row>({ rows, className = styles.rows, children }: PagedRowsProps<Row>) {
  const [wantedPage, setPage] = useState(0);
  const page = Math.min(wantedPage, Math.ceil(rows.length / PAGE_SIZE) - 1);
  return (
    <>
      <ul className={className}>
        {rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((row, at) => (
          <li key={at}>{children(row)}</li>
        ))}
      </ul>
      {rows.length > PAGE_SIZE && (
        <Pager page={page} pageSize={PAGE_SIZE} total={rows.length} onPage={setPage} />
      )}
    </>
  );
}
