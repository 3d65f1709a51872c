import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import type { ListName } from './list-paths.ts';
import { MEMBER_COLUMNS, type MemberColumn } from './member-columns.tsx';

interface MemberList {
  /** The list of all members has none, and offers it as a filter. */
  status?: NonNullable<ListQuery['status']>;
  sort: NonNullable<ListQuery['sort']>;
  order: NonNullable<ListQuery['order']>;
  /** Shown until the reader chooses others. The name and the row's menu are always there. */
  columns: MemberColumn[];
}

const NEWEST_FIRST = { sort: 'joinedAt', order: 'desc' } as const;
const PROFILE: MemberColumn[] = [
  'dateOfBirth',
  'marriageStatus',
  'gender',
  'education',
  'occupation',
  'income',
  'height',
];

export const MEMBER_LISTS: Record<ListName, MemberList> = {
  active: { status: 'ACTIVE', ...NEWEST_FIRST, columns: ['mobileNumber', 'city', ...PROFILE] },
  pending: {
    status: 'PENDING',
    sort: 'submittedAt',
    order: 'asc',
    columns: ['daysWaiting', 'mobileNumber', 'city', ...PROFILE],
  },
  rejected: {
    status: 'REJECT',
    ...NEWEST_FIRST,
    columns: ['rejectReason', 'mobileNumber', 'city', ...PROFILE],
  },
  incomplete: {
    status: 'INCOMPLETE',
    ...NEWEST_FIRST,
    columns: ['stage', 'mobileNumber', 'email', 'language', 'city', 'joinedAt'],
  },
  all: {
    ...NEWEST_FIRST,
    columns: ['status', 'stage', 'mobileNumber', 'city', 'dateOfBirth', 'gender', 'joinedAt'],
  },
};

/** A list's own columns, and those that its filters or order call for. */
export function usualColumns({ columns }: MemberList, query: Partial<ListQuery>): MemberColumn[] {
  const wanted: MemberColumn[] = [...columns];
  if (query.membership || query.sort === 'paidUntil') wanted.push('paidUntil');
  if (query.officeRun || query.consent || query.hasRemark) wanted.push('oldNumber');
  return MEMBER_COLUMNS.filter((id) => wanted.includes(id));
}

/** Starts with the name, so that it is not blank when every other column is off. */
export const columnsParameter = (columns: MemberColumn[]) => ['fullName', ...columns].join('.');

export function chosenColumns(parameter: string | null | undefined): MemberColumn[] | undefined {
  const ids = parameter?.split('.');
  return ids && MEMBER_COLUMNS.filter((id) => ids.includes(id));
}
