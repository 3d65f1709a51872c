import type { ComponentProps } from 'react';
import styles from './card.module.css';
import { classNames } from './class-names.ts';

export function Card({ className, ...section }: ComponentProps<'section'>) {
  return <section className={classNames(styles.card, className)} {...section} />;
}
