import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { useTranslation } from 'react-i18next';
import { toast, Toaster } from 'sonner';
import styles from './toaster.module.css';

function Toasts() {
  const { t } = useTranslation('ui');
  const inConsole = document.documentElement.dataset.look === 'console';
  return (
    <Toaster
      richColors
      className={styles.toaster}
      position={inConsole ? 'top-right' : 'top-center'}
      offset={inConsole ? { top: '3.5rem' } : undefined}
      duration={inConsole ? 3000 : 5000}
      containerAriaLabel={t('notifications')}
    />
  );
}

// Mounted at once, so that it is listening before the first toast is sent.
flushSync(() =>
  createRoot(document.body.appendChild(document.createElement('div'))).render(<Toasts />),
);

export const toaster = toast;
