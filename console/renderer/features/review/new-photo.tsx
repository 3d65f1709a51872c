import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Key } from '#console/renderer/entities/case/key.tsx';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import styles from './photos.module.css';

interface NewPhotoProps {
  url: string;
  number: number;
  marked: boolean;
  onToggle: () => void;
  onLoad: () => void;
}

export function NewPhoto({ url, number, marked, onToggle, onLoad }: NewPhotoProps) {
  const { t } = useTranslation('console-review');
  const [failed, setFailed] = useState(false);
  useHotkeys({ [number]: onToggle });
  return (
    <div className={styles.photo} data-marked={marked}>
      {failed ? (
        <ErrorState error={null} onRetry={() => setFailed(false)} />
      ) : (
        <img
          src={url}
          alt={t('photos.newAlt', { number })}
          onLoad={onLoad}
          onError={() => setFailed(true)}
        />
      )}
      <Checkbox
        label={
          <>
            {t('photos.mark', { number })} <Key>{number}</Key>
          </>
        }
        checked={marked}
        onChange={onToggle}
      />
    </div>
  );
}
