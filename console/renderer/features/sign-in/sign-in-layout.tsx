import type { ReactNode } from 'react';
import { ThemeButton } from '#console/renderer/common/theme-button.tsx';
import { useBrand } from '#console/renderer/common/use-brand.ts';
import { Card } from '#shared/ui/card.tsx';
import { LanguageSwitch } from '#shared/ui/language-switch.tsx';
import { Logo } from '#shared/ui/logo.tsx';
import styles from './sign-in.module.css';

interface SignInLayoutProps {
  title: string;
  footer?: ReactNode;
  children: ReactNode;
}

/** One card on an empty page, for signing in and for the lock screen. */
export function SignInLayout({ title, footer, children }: SignInLayoutProps) {
  const { name, logo } = useBrand();
  return (
    <main className={styles.signInLayout}>
      <div className={styles.top}>
        <Logo name={name} src={logo} size={32} />
        <LanguageSwitch />
        <ThemeButton />
      </div>
      <Card>
        <h1>{title}</h1>
        {children}
      </Card>
      {footer && <div className={styles.footer}>{footer}</div>}
    </main>
  );
}
