import type { RowData } from '@tanstack/react-table';
import type { ComponentProps, ReactNode } from 'react';
import { DataTable, type DataTableProps } from './data-table.tsx';
import { ListPager, ListResult } from './list-result.tsx';

type Paging = ComponentProps<typeof ListPager>;

export interface PagedTableProps<Row extends RowData> extends Omit<DataTableProps<Row>, 'busy'> {
  /** What `useAddress` returns. */
  address: { values: Pick<Paging, 'page' | 'pageSize'>; change: Paging['onChange'] };
  call: { data?: { total: number }; error?: unknown; isLoading: boolean; mutate: () => unknown };
  empty: ReactNode;
  onClear?: () => void;
}

/** A table whose page is kept in the address, or the reason why there is no table. */
export function PagedTable<Row extends RowData>(props: PagedTableProps<Row>) {
  const { address, call, empty, onClear, ...table } = props;
  const { data, isLoading } = call;
  return (
    <ListResult {...{ call, empty, onClear }} isEmpty={!isLoading && data?.total === 0}>
      <DataTable {...table} busy={isLoading} />
      {data && (
        <ListPager
          {...address.values}
          total={data.total}
          busy={isLoading}
          onChange={address.change}
        />
      )}
    </ListResult>
  );
}
