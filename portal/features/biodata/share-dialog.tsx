import { Download, Share2 } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { download } from '#shared/ui/download.ts';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import { canShare, drawSheet, type Format } from './sheet-file.ts';
import { isCancelled } from './share-sheet.ts';

interface ShareDialogProps {
  format: Format;
  name: string;
  hasContacts: boolean;
  onClose: () => void;
}

/**
 * Draws the file, and shares it at a second tap, because Safari forgets the first while it draws.
 * Being modal, it also keeps the choices from changing under a file that is half drawn.
 */
export function ShareDialog({ format, name, hasContacts, onClose }: ShareDialogProps) {
  const { t } = useTranslation('portal-biodata');
  const [file, setFile] = useState<File>();
  const shares = canShare(format);

  function save(drawn: File) {
    download(drawn.name, drawn);
    onClose();
    toast.success(t('file.downloading'));
  }

  async function share(drawn: File) {
    try {
      // With any text or title, WhatsApp on an iPhone drops the file.
      await navigator.share({ files: [drawn] });
      onClose();
    } catch (error) {
      if (!isCancelled(error)) save(drawn);
    }
  }

  const draw = useEffectEvent(() => drawSheet(format, name));
  const onDrawn = useEffectEvent(shares ? setFile : save);
  const onFailure = useEffectEvent((error: unknown) => {
    onClose();
    toast.error(failureMessage(error));
  });
  useEffect(() => {
    let isOpen = true;
    draw().then(
      (drawn) => isOpen && onDrawn(drawn),
      (error: unknown) => isOpen && onFailure(error),
    );
    return () => void (isOpen = false);
  }, []);

  return (
    <Dialog open title={t(`file.${shares ? 'share' : 'download'}.${format}`)} onClose={onClose}>
      <p role="status">{file ? t('file.ready', { name: file.name }) : t('file.drawing')}</p>
      {hasContacts && <Notice tone="warning">{t('file.hasContacts')}</Notice>}
      {file && (
        <DialogActions>
          <Button variant="secondary" icon={<Download />} onClick={() => save(file)}>
            {t('file.save')}
          </Button>
          <ActionButton icon={<Share2 />} action={() => share(file)}>
            {t('links.share')}
          </ActionButton>
        </DialogActions>
      )}
    </Dialog>
  );
}
