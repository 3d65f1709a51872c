import type { ComponentProps } from 'react';
import { classNames } from '../class-names.ts';
import styles from './sheet.module.css';

/** Written into the page, because a stylesheet's rule would stay for whatever is printed next. */
const BORDERLESS_A4 = '@page { size: A4; margin: 0 }';

/** One page at its true size. */
export function A4Page({ className, children, ...article }: ComponentProps<'article'>) {
  return (
    <article className={classNames(styles.sheet, className)} {...article}>
      <style>{BORDERLESS_A4}</style>
      {children}
    </article>
  );
}
