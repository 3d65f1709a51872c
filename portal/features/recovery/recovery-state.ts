import { useLocation } from 'react-router-dom';

/** What one step hands the next. It lives in the history entry, so it survives a reload. */
export interface RecoveryState {
  email?: string;
  otp?: string;
}

export const useRecoveryState = (): RecoveryState =>
  (useLocation().state as RecoveryState | null) ?? {};

/** Links in e-mails keep their secret after the `#`, which a browser never sends to a server. */
export function useLinkSecret(name: string): string | null {
  return new URLSearchParams(useLocation().hash.slice(1)).get(name);
}
