import { CallError } from '#shared/contracts/client.ts';
import type { Input } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';

declare global {
  interface Window {
    PhonePeCheckout?: { transact(options: { tokenUrl: string }): void };
  }
}

function loadScript(src: string) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new CallError(0));
    document.head.append(
      Object.assign(document.createElement('script'), { src, onload: resolve, onerror }),
    );
  });
}

/**
 * Starts a payment and leaves for the gateway's page. It settles only if that fails or the
 * browser comes back to this page, so a button that awaits it cannot be pressed twice.
 */
export async function goToCheckout(
  checkoutScript: string | null,
  order: Input<'/user/makePayment'> = {},
): Promise<void> {
  if (checkoutScript && !window.PhonePeCheckout)
    await withScriptTimeout(loadScript(checkoutScript));
  const { url } = (await api.post('/user/makePayment', order)).instrumentResponse.redirectInfo;
  if (window.PhonePeCheckout) window.PhonePeCheckout.transact({ tokenUrl: url });
  else location.assign(url);
  await new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
}
