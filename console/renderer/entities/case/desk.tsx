import { useEffect, useRef, type ReactNode } from 'react';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import styles from './desk.module.css';

interface DeskProps {
  title: string;
  /** In place of a member's name, which the browser would keep in its history. */
  windowTitle?: string;
  /** Beside the title: badges and short facts. */
  facts?: ReactNode;
  tools?: ReactNode;
  /** The decisions. On a phone they stay at the bottom of the screen. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A page that fills the window with one case. */
export function Desk({ title, windowTitle, facts, tools, actions, children }: DeskProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  usePageTitle(windowTitle ?? title);
  // A screen reader names each new case, and Enter cannot press the last one's button again.
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className={styles.desk} data-fills-window>
      <div className={styles.heading}>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <div className={styles.facts}>{facts}</div>
        <div className={styles.tools}>{tools}</div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      {children}
    </div>
  );
}
