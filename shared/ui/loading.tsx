import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { classNames } from './class-names.ts';
import styles from './loading.module.css';

/** `page` centres it in the room that a page would take. */
export function Spinner({ page, label }: { page?: boolean; label?: string }) {
  const { t } = useTranslation('ui');
  return (
    <span role="status" className={classNames(styles.spinner, page && styles.page)}>
      <span className="visually-hidden">{label ?? t('loading')}</span>
    </span>
  );
}

type SkeletonProps = Pick<CSSProperties, 'width' | 'height'> & { className?: string };

/** Holds the place of something that is loading. */
export function Skeleton({ width, height, className }: SkeletonProps) {
  return (
    <span
      className={classNames(styles.skeleton, className)}
      style={{ width, height }}
      aria-hidden
    />
  );
}
