import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { toast } from '#shared/ui/toast.ts';
import { SignInLayout } from './sign-in-layout.tsx';
import { keepInFront } from './keep-in-front.ts';
import styles from './sign-in.module.css';
import { signOut } from './sign-out.ts';

/**
 * Covers the console, and cannot be dismissed. It is a modal because a dialog that was left open
 * behind it would otherwise keep the keyboard.
 */
export function LockScreen({ title, children }: { title: string; children: ReactNode }) {
  const { t } = useTranslation('console-sign-in');
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => (ref.current ? keepInFront(ref.current) : undefined), []);

  // The window's title may hold a profile number, and a toast a name.
  useLayoutEffect(() => {
    const before = document.title;
    document.title = title;
    toast.dismiss();
    return () => void (document.title = before);
  }, [title]);

  return (
    <dialog ref={ref} className={styles.lockScreen} aria-label={title} closedby="none">
      <SignInLayout
        title={title}
        footer={
          <Button variant="ghost" onClick={() => signOut()}>
            {t('signOut')}
          </Button>
        }
      >
        {children}
      </SignInLayout>
    </dialog>
  );
}
