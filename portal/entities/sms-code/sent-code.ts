import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';

/** A visitor's request for a code. It is kept in the history entry, so it survives a reload. */
export interface SentCode {
  mobileNumber: string;
  purpose: 'signIn' | 'password';
  sentAt: number;
  /** Why nothing was sent this time. An earlier code may still work. */
  refusal?: string;
}

export async function askForCode(
  mobileNumber: string,
  purpose: SentCode['purpose'],
): Promise<SentCode> {
  let refusal: string | undefined;
  try {
    await api.post('/user/sendCode', { mobileNumber, purpose });
  } catch (error) {
    if (!failedWith(error, 'RATE_LIMITED')) throw error;
    refusal = error.message;
  }
  return { mobileNumber, purpose, sentAt: Date.now(), refusal };
}
