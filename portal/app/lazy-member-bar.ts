import { lazy } from 'react';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';

export const loadMemberBar = () => withScriptTimeout(import('./member-bar.ts'));

export const AccountMenu = lazy(async () => ({ default: (await loadMemberBar()).AccountMenu }));
export const MemberNav = lazy(async () => ({ default: (await loadMemberBar()).MemberNav }));
export const SignOutQuestion = lazy(async () => ({
  default: (await loadMemberBar()).SignOutQuestion,
}));
