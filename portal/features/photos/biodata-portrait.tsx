import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { portraitFile } from '#shared/ui/reading/portrait-file.ts';
import styles from './photos.module.css';

interface BiodataPortraitProps {
  address: string;
  onUse: (file: File) => unknown;
}

export function BiodataPortrait({ address, onUse }: BiodataPortraitProps) {
  const { t } = useTranslation('reading');
  return (
    <div className={styles.portrait}>
      <img src={address} alt={t('portrait.title')} />
      <div>
        <p aria-hidden>{t('portrait.title')}</p>
        <Button onClick={() => onUse(portraitFile(address))}>{t('portrait.use')}</Button>
      </div>
    </div>
  );
}
