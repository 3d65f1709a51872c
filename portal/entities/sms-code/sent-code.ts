import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';

/** A visitor's request for a code. It is kept in the history entry, so it survives a reload. */
export interface SentCode {
  mobileNumber: string;
  purpose: 'signIn' | 'password';
  sentAt: number;
  /** Why nothing was sent this time. An earlier code may still work. */
  refusal?: string;
  /** The day's cap is near, so the code came only if the number opens a profile. */
  membersOnly?: boolean;
}

export async function askForCode(
  mobileNumber: string,
  purpose: SentCode['purpose'],
): Promise<SentCode> {
  const asked = { mobileNumber, purpose };
  try {
    const { membersOnly } = await api.post('/user/sendCode', asked);
    return { ...asked, sentAt: Date.now(), membersOnly };
  } catch (error) {
    if (!failedWith(error, 'RATE_LIMITED')) throw error;
    return { ...asked, sentAt: Date.now(), refusal: error.message };
  }
}
