import { lazy } from 'react';
import { scriptInTime } from '#shared/ui/script-in-time.ts';

export const loadMemberBar = () => scriptInTime(import('./member-bar.ts'));

export const AccountMenu = lazy(async () => ({ default: (await loadMemberBar()).AccountMenu }));
export const MemberNav = lazy(async () => ({ default: (await loadMemberBar()).MemberNav }));
export const SignOutQuestion = lazy(async () => ({
  default: (await loadMemberBar()).SignOutQuestion,
}));
