// The part of the frame that only a member needs, as one script that a visitor never fetches.
export { SignOutQuestion } from '#shared/ui/sign-out-question.tsx';
export { AccountMenu } from './account-menu.tsx';
export { MemberNav } from './member-nav.tsx';
