import { useLocation } from 'react-router-dom';
import type { SentCode } from '#portal/entities/sms-code/sent-code.ts';

/** What one step hands the next. It lives in the history entry, so it survives a reload. */
export interface RecoveryState {
  email?: string;
  mobileNumber?: string;
  sent?: SentCode;
  otp?: string;
  /** Counted here, because the server's count would tell a known address from an unknown one. */
  wrongCodes?: number;
}

export const useRecoveryState = (): RecoveryState =>
  (useLocation().state as RecoveryState | null) ?? {};
