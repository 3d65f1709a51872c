import { useLocation, useNavigate } from 'react-router-dom';
import { askForCode, type SentCode } from '#portal/entities/sms-code/sent-code.ts';

/** Kept in the history entry, which survives a reload and which an outside link cannot set. */
export interface AuthState {
  /** The page that the guard sent the visitor from. */
  from?: string;
  mobileNumber?: string;
  /** What the sign-up form held, once its boxes were ticked. The password itself is never kept. */
  joining?: { email: string | null; withPassword: boolean };
  sent?: SentCode;
}

export const useAuthState = (): AuthState => (useLocation().state as AuthState | null) ?? {};

/** Sends a code and opens its page. Back then finds the form as it was filled in. */
export function useGoToCode() {
  const navigate = useNavigate();
  const { search } = useLocation();
  const { from } = useAuthState();
  return async (mobileNumber: string, joining?: AuthState['joining']) => {
    const sent = await askForCode(mobileNumber, 'signIn');
    const state: AuthState = { from, mobileNumber, joining };
    await navigate({ search }, { replace: true, state });
    await navigate({ search }, { state: { ...state, sent } });
    scrollTo(0, 0);
  };
}
