import type { ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { landingPath } from '#portal/entities/member/landing-path.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import type { MemberState } from '#shared/domain/member-state.ts';

/** Sends a member in any other state to where they belong. The server enforces the same. */
export function Allow({
  states,
  children,
}: {
  states: readonly MemberState[];
  children?: ReactNode;
}) {
  const member = useMember();
  const home = landingPath(member);
  if (home === '/married' || !states.includes(member.state)) return <Navigate to={home} replace />;
  return children ?? <Outlet />;
}
