import { EyeOff } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { BlackOutDialog } from './document-black-out.tsx';
import styles from './document.module.css';
import { useDocument } from './documents.ts';

const FLAGS = ['unsure', 'covered'] as const;

/** Opens the dialog in which a side is blacked out. */
export function BlackOutButton({ url, worded }: { url: string; worded?: boolean }) {
  const { t } = useTranslation('console-masking');
  const { picture } = useDocument(url);
  const [isOpen, setOpen] = useState(false);
  const open = () => setOpen(true);
  return (
    <>
      {worded ? (
        <Button variant="secondary" size="small" onClick={open}>
          {t('look')}
        </Button>
      ) : (
        <IconButton size="small" label={t('title')} icon={<EyeOff />} onClick={open} />
      )}
      {isOpen && picture && <BlackOutDialog {...{ url, picture }} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Says so if a number may show on one side, whichever side is on the screen. */
export function MaskingFlag({ url, side }: { url: string; side: 'front' | 'back' }) {
  const { t } = useTranslation('console-masking');
  const { masking } = useDocument(url);
  const flag = FLAGS.find((each) => each === masking);
  if (!flag) return null;
  return (
    <Notice tone="warning" className={styles.flag} action={<BlackOutButton url={url} worded />}>
      <strong>{t(`side.${side}`)}</strong> {t(`flag.${flag}`)}
    </Notice>
  );
}
