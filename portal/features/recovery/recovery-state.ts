import { useLocation } from 'react-router-dom';

/** What one step hands the next. It lives in the history entry, so it survives a reload. */
export interface RecoveryState {
  email?: string;
  otp?: string;
  /** Counted here, because the server's count would tell a known address from an unknown one. */
  wrongCodes?: number;
}

export const useRecoveryState = (): RecoveryState =>
  (useLocation().state as RecoveryState | null) ?? {};
