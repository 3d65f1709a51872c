// The package has no types. This is the part that we call.
declare module 'web-push' {
  export function generateVAPIDKeys(): { publicKey: string; privateKey: string };

  export function generateRequestDetails(
    subscription: { endpoint: string; keys: { p256dh: string; auth: string } },
    payload: string,
    options: {
      vapidDetails: { subject: string; publicKey: string; privateKey: string };
      TTL: number;
      topic: string;
      urgency: 'very-low' | 'low' | 'normal' | 'high';
    },
  ): { headers: Record<string, string | number>; body: Uint8Array<ArrayBuffer> };
}
