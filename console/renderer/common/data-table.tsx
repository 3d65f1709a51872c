import {
  columnVisibilityFeature,
  functionalUpdate,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
  type ColumnSort,
  type Header,
  type RowData,
} from '@tanstack/react-table';
import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import { useMemo, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Skeleton } from '#shared/ui/loading.tsx';
import { useRestoredScroll } from '#shared/ui/history-state.ts';
import styles from './data-table.module.css';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** `name` heads its row; it and `actions` stay in view while the rest scrolls sideways. */
  kind?: 'name' | 'number' | 'prose' | 'actions';
  /** What `sort` and `visibility` call it. */
  id?: string;
  sortable?: boolean;
}

const features = tableFeatures({
  rowSortingFeature,
  columnVisibilityFeature,
  columnMeta: {} as Pick<Column<unknown>, 'kind'>,
});
type Features = typeof features;

export interface DataTableProps<Row extends RowData> {
  label: string;
  columns: Column<Row>[];
  /** `undefined` until the first answer. */
  rows: Row[] | undefined;
  rowId: (row: Row) => string;
  /** The rows shown are the previous ones, and others are on their way. */
  busy?: boolean;
  visibility?: Record<string, boolean>;
  /** The server sorts. */
  sort?: ColumnSort;
  onSort?: (sort: ColumnSort) => void;
}

const NO_ROWS: never[] = [];
const ALL_VISIBLE = {};
const PLACEHOLDER_ROWS = [1, 2, 3, 4, 5, 6, 7, 8];
const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;
const SORT_ICONS = { asc: ArrowUp, desc: ArrowDown };

export function DataTable<Row extends RowData>(props: DataTableProps<Row>) {
  const { label, columns, rows, rowId, busy, visibility = ALL_VISIBLE, sort, onSort } = props;
  const frame = useRef<HTMLElement>(null);
  useRestoredScroll(`table ${label}`, frame);
  const sorting = useMemo(() => (sort ? [sort] : []), [sort]);
  const table = useTable({
    features,
    columns: columns.map(
      ({ id, header, cell, kind, sortable = false }, place): ColumnDef<Features, Row> => ({
        id: id ?? String(place),
        header,
        accessorFn: (row) => row,
        cell: ({ row }) => cell(row.original),
        enableSorting: sortable,
        meta: { kind },
      }),
    ),
    data: rows ?? NO_ROWS,
    getRowId: rowId,
    state: { sorting, columnVisibility: visibility },
    manualSorting: true,
    enableSorting: onSort !== undefined,
    enableMultiSort: false,
    enableSortingRemoval: false,
    sortDescFirst: false,
    onSortingChange(update) {
      const [next] = functionalUpdate(update, sorting);
      if (next) onSort?.(next);
    },
  });
  const headers = table.getHeaderGroups().flatMap((group) => group.headers);

  return (
    /* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- It scrolls, so the keyboard must reach it. */
    <section
      ref={frame}
      className={styles.frame}
      aria-label={label}
      tabIndex={0}
      onKeyDown={moveBetweenRows}
    >
      <table className={styles.table} aria-label={label} aria-busy={busy || !rows}>
        <thead>
          <tr>
            {headers.map((header) => (
              <Heading key={header.id} header={header}>
                <table.FlexRender header={header} />
              </Heading>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.getRowModel().rows.map((row) => (
            <tr key={row.id}>
              {row.getVisibleCells().map((cell) => {
                const { cell: draw, meta } = cell.column.columnDef;
                const kind = meta?.kind;
                const Cell = kind === 'name' ? 'th' : 'td';
                return (
                  <Cell key={cell.id} scope={kind === 'name' ? 'row' : undefined} data-kind={kind}>
                    {/* FlexRender would mount a new function anew, and lose the keyboard's focus. */}
                    {typeof draw === 'function' && draw(cell.getContext())}
                  </Cell>
                );
              })}
            </tr>
          ))}
          {!rows &&
            PLACEHOLDER_ROWS.map((row) => (
              <tr key={row} aria-hidden>
                {headers.map((header) => (
                  <td key={header.id}>
                    <Skeleton height="0.8em" />
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </section>
    /* oxlint-enable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions */
  );
}

interface HeadingProps<Row extends RowData> {
  header: Header<Features, Row>;
  children: ReactNode;
}

function Heading<Row extends RowData>({ header: { column }, children }: HeadingProps<Row>) {
  const order = column.getIsSorted();
  const Icon = order ? SORT_ICONS[order] : ChevronsUpDown;
  return (
    <th
      scope="col"
      data-kind={column.columnDef.meta?.kind}
      aria-sort={order ? ARIA_SORT[order] : undefined}
    >
      {column.getCanSort() ? (
        <button type="button" className={styles.sort} onClick={column.getToggleSortingHandler()}>
          {children}
          <Icon />
        </button>
      ) : (
        children
      )}
    </th>
  );
}

const CONTROL = 'a[href], button';

/** ↑ and ↓ go to the nearest row that has a link or button, in the same column where it can. */
function moveBetweenRows(event: KeyboardEvent<HTMLElement>) {
  const { key, target, currentTarget } = event;
  if ((key !== 'ArrowDown' && key !== 'ArrowUp') || !(target instanceof Element)) return;

  const rows = [...currentTarget.querySelectorAll<HTMLTableRowElement>('tbody tr')];
  const here = rows.findIndex((row) => row.contains(target));
  const ahead =
    key === 'ArrowDown' ? rows.slice(here + 1) : rows.slice(0, Math.max(here, 0)).reverse();
  const row = ahead.find((candidate) => candidate.querySelector(CONTROL));
  if (!row) return;

  event.preventDefault();
  const column = target.closest<HTMLTableCellElement>('th, td')?.cellIndex ?? 0;
  const below = row.cells[column]?.querySelector<HTMLElement>(CONTROL);
  (below ?? row.querySelector<HTMLElement>(CONTROL))?.focus();
}
