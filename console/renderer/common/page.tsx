import type { ReactNode } from 'react';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import styles from './page.module.css';

interface PageProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  width?: 'narrow' | 'wide';
  children: ReactNode;
}

export function Page({ title, lead, actions, width = 'wide', children }: PageProps) {
  usePageTitle(title);
  return (
    <div className={styles.page} data-width={width}>
      <div className={styles.heading}>
        <div>
          <h1>{title}</h1>
          {lead && <div className={styles.lead}>{lead}</div>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      {children}
    </div>
  );
}
