import type { ExternalToast } from 'sonner';

type Options = Pick<ExternalToast, 'id' | 'duration' | 'description' | 'action'>;

// The toast library is fetched with the first toast, so that no page waits for it.
const show = (kind: 'success' | 'error' | 'info') => (message: string, options?: Options) => {
  import('./toaster.tsx').then(({ toaster }) => toaster[kind](message, options), reportError);
};

/** For news that needs no answer. A form's or a dialog's error belongs in place instead. */
export const toast = {
  success: show('success'),
  error: show('error'),
  info: show('info'),
  dismiss(id?: string | number) {
    import('./toaster.tsx').then(({ toaster }) => toaster.dismiss(id), reportError);
  },
};

/** Fetches the library at the first touch or key, so that a toast can still say "offline". */
export function prepareToasts(): void {
  const prepare = () => void import('./toaster.tsx').catch(() => {});
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, prepare, { once: true });
}
