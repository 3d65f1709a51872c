import { Camera, FolderOpen } from 'lucide-react';
import { useRef, useState, type ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { openPicture, shrink, WHOLE_PICTURE } from '#shared/ui/pictures.ts';
import { CameraDialog } from './camera-dialog.tsx';
import type { UnsentFile } from './use-papers.ts';

interface AddFileProps {
  slot: UnsentFile['slot'];
  onAdd: (file: UnsentFile) => void;
}

/** From a file or the webcam. A picture is shrunk to fit the server's limit. */
export function AddFile({ slot, onAdd }: AddFileProps) {
  const { t } = useTranslation('console-counter');
  const picker = useRef<HTMLInputElement>(null);
  const [filming, setFilming] = useState(false);
  const isPhoto = slot === 'photo';
  const type = isPhoto ? 'profilePhoto' : 'document';

  async function addChosen({ target }: ChangeEvent<HTMLInputElement>) {
    const chosen = [...(target.files ?? [])];
    // So that the same file can be chosen again.
    target.value = '';
    for (const file of chosen) {
      const picture = await openPicture(file);
      const content = picture ? await shrink(picture, WHOLE_PICTURE, type) : file;
      onAdd({ slot, name: file.name, content });
    }
  }

  return (
    <>
      <input
        ref={picker}
        hidden
        type="file"
        multiple={isPhoto}
        accept={isPhoto ? 'image/*,.heic' : 'image/*,.heic,.pdf'}
        onChange={addChosen}
      />
      <Button
        variant="secondary"
        size="small"
        icon={<FolderOpen />}
        onClick={() => picker.current?.click()}
      >
        {t('chooseFile')}
      </Button>
      <Button variant="secondary" size="small" icon={<Camera />} onClick={() => setFilming(true)}>
        {t('camera.open')}
      </Button>
      {filming && (
        <CameraDialog
          type={type}
          onTaken={(content) => onAdd({ slot, name: t('camera.picture'), content })}
          onClose={() => setFilming(false)}
        />
      )}
    </>
  );
}
