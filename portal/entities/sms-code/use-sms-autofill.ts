import { useEffect, useEffectEvent } from 'react';

/** WebOTP: Chrome on Android offers the code from a message that arrives after `sentAt`. */
export function useSmsAutofill(sentAt: number | undefined, onCode: (code: string) => void): void {
  const fill = useEffectEvent(onCode);
  useEffect(() => {
    if (sentAt === undefined || !('OTPCredential' in window)) return;
    const waiting = new AbortController();
    const request = { otp: { transport: ['sms'] }, signal: waiting.signal };
    navigator.credentials.get(request).then(
      (credential) => credential && 'code' in credential && fill(String(credential.code)),
      // Declined or timed out. The code can still be typed.
      () => {},
    );
    return () => waiting.abort();
  }, [sentAt]);
}
