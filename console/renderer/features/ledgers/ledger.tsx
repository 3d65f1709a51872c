import type { RowData } from '@tanstack/react-table';
import type { ComponentProps, ReactNode } from 'react';
import type { AddressChanges } from '#console/renderer/common/address.ts';
import { DataTable } from '#console/renderer/common/data-table.tsx';
import {
  FilterChips,
  FilterFields,
  UnreadableAddress,
  type Filter,
} from '#console/renderer/common/filters.tsx';
import { ListPager, ListResult } from '#console/renderer/common/list-result.tsx';

type Paging = Pick<ComponentProps<typeof ListPager>, 'page' | 'pageSize'>;

interface LedgerProps<Name extends string, Row extends RowData> {
  filters: Filter<Name>[];
  /** What `useAddress` gives. */
  address: {
    values: AddressChanges<Record<NoInfer<Name>, unknown>> & Paging;
    unreadable: boolean;
    change: (changes: object, options?: { replace: boolean }) => void;
    clearing: (names: NoInfer<Name>[]) => (() => void) | undefined;
  };
  call: { data?: { total: number }; error?: unknown; isLoading: boolean; mutate: () => unknown };
  table: Pick<ComponentProps<typeof DataTable<Row>>, 'label' | 'columns' | 'rows' | 'rowId'>;
  empty: ReactNode;
}

/** A filtered, paged table whose state is in the address. */
export function Ledger<Name extends string, Row extends RowData>(props: LedgerProps<Name, Row>) {
  const { filters, address, call, table, empty } = props;
  const { values, unreadable, change, clearing } = address;
  const { data, isLoading } = call;
  return (
    <>
      <FilterFields filters={filters} values={values} onChange={change} />
      <FilterChips filters={filters} values={values} onChange={change} />
      {unreadable && <UnreadableAddress />}
      <ListResult
        call={call}
        isEmpty={!isLoading && data?.total === 0}
        empty={empty}
        onClear={clearing(filters.map(({ name }) => name))}
      >
        <DataTable {...table} busy={isLoading} />
        {data && (
          <ListPager
            page={values.page}
            pageSize={values.pageSize}
            total={data.total}
            busy={isLoading}
            onChange={change}
          />
        )}
      </ListResult>
    </>
  );
}
