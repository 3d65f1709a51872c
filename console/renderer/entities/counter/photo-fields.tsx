import { X } from 'lucide-react';
import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { RemovePhotoButton } from '#console/renderer/entities/case/remove-photo-dialog.tsx';
import { MAX_PHOTOS, photoAtSize } from '#shared/domain/uploads.ts';
import { IconButton } from '#shared/ui/button.tsx';
import { AddFile } from '#console/renderer/entities/counter/add-file.tsx';
import styles from '#console/renderer/entities/counter/counter.module.css';
import { Section } from './section.tsx';
import type { PapersProps, UnsentFile } from './use-papers.ts';

function UnsentPhoto({ file, onRemove }: { file: UnsentFile; onRemove: () => void }) {
  const { t } = useTranslation('ui');
  const { content, name } = file;
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(content);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [content],
  );
  return (
    <div className={styles.unsent}>
      <img ref={show} alt={name} />
      <IconButton
        variant="secondary"
        size="small"
        label={t('removeItem', { item: name })}
        icon={<X />}
        onClick={onRemove}
      />
    </div>
  );
}

export function PhotoFields({ member, papers }: PapersProps) {
  const { t } = useTranslation(['console-counter', 'console-case']);
  const stored = member?.photoDetails?.photos ?? [];
  const unsent = papers.files.filter(({ slot }) => slot === 'photo');
  return (
    <Section title={t('photos')}>
      <div className={styles.photos}>
        {stored.map(({ url }, at) => (
          <img
            key={url}
            src={photoAtSize(url, 'card')}
            alt={t('console-case:removePhoto.photo', { number: at + 1 })}
          />
        ))}
        {unsent.map((file, at) => (
          <UnsentPhoto key={at} file={file} onRemove={() => papers.remove(file)} />
        ))}
        {stored.length + unsent.length < MAX_PHOTOS && <AddFile slot="photo" onAdd={papers.add} />}
        {member && <RemovePhotoButton member={member} />}
      </div>
    </Section>
  );
}
