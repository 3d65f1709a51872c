import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { useTranslation } from 'react-i18next';
import { toast, Toaster, type ExternalToast } from 'sonner';
import styles from './toaster.module.css';

const inConsole = document.documentElement.dataset.look === 'console';
const READING_MS = 5000;
/** Staff confirm things all day, so their "done" goes quickly. A failure stays to be read. */
const DONE_MS = inConsole ? 1500 : READING_MS;

function Toasts() {
  const { t } = useTranslation('ui');
  return (
    <Toaster
      richColors
      className={styles.toaster}
      position={inConsole ? 'top-right' : 'top-center'}
      offset={inConsole ? { top: '3.5rem' } : undefined}
      duration={READING_MS}
      containerAriaLabel={t('notifications')}
    />
  );
}

// Mounted at once, so that it is listening before the first toast is sent.
flushSync(() =>
  createRoot(document.body.appendChild(document.createElement('div'))).render(<Toasts />),
);

export const toaster = {
  error: toast.error,
  info: toast.info,
  dismiss: toast.dismiss,
  success: (message: string, options?: ExternalToast) =>
    toast.success(message, { duration: DONE_MS, ...options }),
};
