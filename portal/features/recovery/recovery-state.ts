import { useLocation } from 'react-router-dom';

/** What one step hands the next. It lives in the history entry, so it survives a reload. */
export interface RecoveryState {
  email?: string;
  otp?: string;
}

export const useRecoveryState = (): RecoveryState =>
  (useLocation().state as RecoveryState | null) ?? {};
