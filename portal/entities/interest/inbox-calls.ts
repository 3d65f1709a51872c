import { refreshCalls } from '#shared/ui/use-call.ts';

export const conversationPath = (id: string) => `/messages?${new URLSearchParams({ with: id })}`;

export const refreshInbox = () =>
  refreshCalls(
    '/user/inbox',
    '/user/interests',
    '/user/interests/with',
    '/user/conversations',
    '/user/messages',
    '/user/counts',
  );
