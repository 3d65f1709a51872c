import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '#shared/ui/card.tsx';
import { Original } from '#shared/ui/reading/original.tsx';
import styles from './counter.module.css';

export function OriginalPane({ original }: ComponentProps<typeof Original>) {
  const { t } = useTranslation('reading');
  return (
    <Card className={styles.original} aria-label={t('original.title')}>
      <h2>{t('original.title')}</h2>
      <Original original={original} />
    </Card>
  );
}
