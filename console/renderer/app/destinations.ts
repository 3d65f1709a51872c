import {
  Archive,
  BadgeCheck,
  Banknote,
  CalendarCheck,
  CircleDashed,
  CircleX,
  DatabaseBackup,
  FileSpreadsheet,
  FileStack,
  Flag,
  Gavel,
  Handshake,
  Hourglass,
  IdCard,
  Images,
  IndianRupee,
  KeyRound,
  LayoutDashboard,
  Link2,
  ListPlus,
  Megaphone,
  MessageSquareText,
  PenLine,
  PhoneOutgoing,
  Scale,
  ScrollText,
  Settings,
  Tags,
  TriangleAlert,
  UserCog,
  UserPlus,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { OWNERS, PAYMENT_READERS, REVIEWERS } from '#console/renderer/common/roles.ts';
import type { StaffSelf } from '#shared/contracts/records/staff.ts';
import type { Output } from '#shared/contracts/table.ts';
import type { Role } from '#shared/domain/staff.ts';

/** `page` is the path under /admin. A list goes by its own title, any other page by its `page` text. */
type Named =
  | { page: keyof TextNamespaces['console-app']['page'] }
  | { page: string; list: keyof TextNamespaces['console-lists']['title'] };

export type Destination = Named & {
  group: keyof TextNamespaces['console-app']['group'];
  icon: LucideIcon;
  roles?: readonly Role[];
  orTakesMoney?: true;
  queue?: keyof Output<'/admin/review/backlog'> | 'jobs' | 'calls' | 'sms' | 'drafts';
  /** Also a link in the top bar: always, or as an icon and a count while something waits. */
  inBar?: true | 'whileWaiting';
};

// prettier-ignore
const DESTINATIONS: Destination[] = [
  { page: 'home', group: 'work', icon: LayoutDashboard, inBar: true },
  { page: 'today', group: 'work', icon: CalendarCheck, queue: 'calls', inBar: true },
  { page: 'counter', group: 'desk', icon: UserPlus },
  { page: 'biodatas', group: 'desk', icon: FileStack, queue: 'drafts' },
  { page: 'introductions', group: 'desk', icon: Handshake },
  { page: 'members', list: 'all', group: 'members', icon: Users, inBar: true },
  { page: 'userList', list: 'active', group: 'members', icon: BadgeCheck },
  { page: 'pendingUsers', list: 'pending', group: 'members', icon: Hourglass },
  { page: 'rejectedUsers', list: 'rejected', group: 'members', icon: CircleX },
  { page: 'incompleteUsers', list: 'incomplete', group: 'members', icon: CircleDashed },
  { page: 'candidates', group: 'members', icon: PhoneOutgoing },
  { page: 'review', group: 'review', icon: IdCard, roles: REVIEWERS, queue: 'profiles', inBar: true },
  { page: 'photos', group: 'review', icon: Images, roles: REVIEWERS, queue: 'photos', inBar: true },
  { page: 'texts', group: 'review', icon: Link2, roles: REVIEWERS, queue: 'texts' },
  { page: 'reports', group: 'review', icon: Flag, roles: REVIEWERS, queue: 'reports', inBar: true },
  { page: 'complaints', group: 'review', icon: Scale, roles: REVIEWERS, queue: 'complaints', inBar: 'whileWaiting' },
  { page: 'confirmations', group: 'review', icon: KeyRound, queue: 'confirmations' },
  { page: 'decisions', group: 'review', icon: Gavel },
  { page: 'payments', group: 'money', icon: IndianRupee, roles: PAYMENT_READERS },
  { page: 'cash', group: 'money', icon: Banknote, roles: OWNERS, orTakesMoney: true },
  { page: 'notices', group: 'office', icon: Megaphone, roles: OWNERS },
  { page: 'import', group: 'office', icon: FileSpreadsheet, roles: OWNERS },
  { page: 'staff', group: 'settings', icon: UserCog, roles: OWNERS },
  { page: 'plans', group: 'settings', icon: Tags, roles: OWNERS },
  { page: 'site', group: 'settings', icon: Settings, roles: OWNERS },
  { page: 'words', group: 'settings', icon: PenLine, roles: OWNERS },
  { page: 'fields', group: 'settings', icon: ListPlus, roles: OWNERS },
  { page: 'sms', group: 'settings', icon: MessageSquareText, roles: OWNERS, queue: 'sms', inBar: 'whileWaiting' },
  { page: 'backups', group: 'settings', icon: DatabaseBackup, roles: OWNERS },
  { page: 'jobs', group: 'settings', icon: TriangleAlert, roles: OWNERS, queue: 'jobs', inBar: 'whileWaiting' },
  { page: 'holds', group: 'settings', icon: Archive, roles: OWNERS },
  { page: 'audit', group: 'settings', icon: ScrollText, roles: OWNERS },
];

export function destinationsFor({ role, takesMoney }: StaffSelf): Destination[] {
  return DESTINATIONS.filter(
    ({ roles, orTakesMoney }) => !roles || roles.includes(role) || (orTakesMoney && takesMoney),
  );
}
