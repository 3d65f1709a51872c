import type { ExternalToast } from 'sonner';
import { withScriptTimeout } from './script-timeout.ts';
import styles from './toaster.module.css';

type Options = Pick<ExternalToast, 'id' | 'duration' | 'description' | 'action' | 'position'>;

const PLAIN_MS = 8000;
const WAIT_FOR_LIBRARY_MS = 5000;

/** The fallback for when the toast library cannot be fetched. */
function showPlainly(message: string) {
  const note = Object.assign(document.createElement('p'), {
    className: styles.plain,
    role: 'alert',
    textContent: message,
  });
  document.body.append(note);
  setTimeout(() => note.remove(), PLAIN_MS);
}

// The toast library is fetched with the first toast, so that no page waits for it.
const show = (kind: 'success' | 'error' | 'info') => (message: string, options?: Options) => {
  withScriptTimeout(import('./toaster.tsx'), WAIT_FOR_LIBRARY_MS).then(
    ({ toaster }) => toaster[kind](message, options),
    () => showPlainly(message),
  );
};

/** For news that needs no answer. A form's or a dialog's error belongs in place instead. */
export const toast = {
  success: show('success'),
  error: show('error'),
  info: show('info'),
  dismiss(id?: string | number) {
    import('./toaster.tsx').then(
      ({ toaster }) => toaster.dismiss(id),
      () => {},
    );
  },
};

/** Fetches the library at the first touch or key, so that a toast can still say "offline". */
export function prepareToasts(): void {
  const prepare = () => void import('./toaster.tsx').catch(() => {});
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, prepare, { once: true });
}
