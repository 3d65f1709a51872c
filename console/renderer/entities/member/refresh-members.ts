import { refreshCalls } from '#shared/ui/use-call.ts';

/** After a change to a member: fetches again whatever on screen may show them. */
export function refreshMembers(): Promise<void> {
  return refreshCalls(
    '/admin/users',
    '/admin/user/get',
    '/admin/user/history',
    '/admin/user/consents',
    '/admin/introductions',
    '/admin/introductions/links',
    '/admin/candidatesToAsk',
    '/admin/confirmations',
    '/admin/user/calls',
    '/admin/today/counts',
    '/admin/reports',
    '/admin/review/backlog',
    '/admin/review/texts',
  );
}
