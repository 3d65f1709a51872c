import { lazy } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { useSignOutState } from '#portal/entities/member/sign-out-state.ts';
import { MemberContext, useSession } from '#portal/entities/member/use-member.ts';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { DraftOwner } from '#shared/ui/draft-owner.ts';
import { Attention } from './attention.tsx';

const OpenCandidate = lazy(() => import('./open-candidate.tsx'));

/** Sends a visitor to log in, and from there back to this address. */
export function SignedIn() {
  const { data, error, mutate } = useSession();
  const { pathname, search, hash } = useLocation();
  const signOutState = useSignOutState();
  // After a sign-out, the next person here must not land on the last one's page.
  const state = signOutState ? null : { from: pathname + search + hash };

  if (!data && error) return <ErrorState heading="h1" error={error} onRetry={mutate} />;
  if (!data || signOutState === 'leaving') return <Spinner page />;
  if (!data.member) return <Navigate to="/auth" replace state={state} />;
  if (new URLSearchParams(search).has('for')) return <OpenCandidate member={data.member} />;
  return (
    <MemberContext value={data.member} key={data.member.id}>
      <DraftOwner value={data.member.id}>
        <Attention />
        <Outlet />
      </DraftOwner>
    </MemberContext>
  );
}
