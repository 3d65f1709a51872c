export const LIST_PATHS = [
  { name: 'all', path: '/admin/members' },
  { name: 'pending', path: '/admin/pendingUsers' },
  { name: 'active', path: '/admin/userList' },
  { name: 'rejected', path: '/admin/rejectedUsers' },
  { name: 'incomplete', path: '/admin/incompleteUsers' },
] as const;

export type ListName = (typeof LIST_PATHS)[number]['name'];
