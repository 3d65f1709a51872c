import type { ReactNode } from 'react';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import styles from './page.module.css';

interface PageProps {
  title: string;
  lead?: ReactNode;
  width?: 'narrow' | 'medium' | 'wide';
  /** Beside the title. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, width = 'medium', actions, children }: PageProps) {
  usePageTitle(title);
  return (
    <div className={styles.page} data-width={width}>
      <div className={styles.heading}>
        <div>
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </div>
        {actions}
      </div>
      {children}
    </div>
  );
}
