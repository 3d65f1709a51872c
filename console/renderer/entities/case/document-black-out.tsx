import { useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Area } from '#shared/domain/masking.ts';
import { api } from '#shared/ui/api.ts';
import { AreaEditor } from '#shared/ui/area-editor.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { useWatermark } from './document-watermark.ts';
import { fetchDocument } from './documents.ts';
import { paintWhole } from './paint.ts';

interface BlackOutDialogProps {
  url: string;
  picture: ImageBitmap;
  onClose: () => void;
}

export function BlackOutDialog({ url, picture, onClose }: BlackOutDialogProps) {
  const { t } = useTranslation(['console-masking', 'ui']);
  const [areas, setAreas] = useState<Area[]>([]);
  const [saving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const watermark = useWatermark();
  useLayoutEffect(() => {
    if (canvas.current) paintWhole(canvas.current, picture, watermark);
  }, [picture, watermark]);

  async function save() {
    setFailure(undefined);
    setSaving(true);
    try {
      await api.post('/admin/document/blackOut', { url, areas });
    } catch (error) {
      setSaving(false);
      return setFailure(failureMessage(error));
    }
    onClose();
    await Promise.all([fetchDocument(url), refreshCalls('/admin/user/history')]);
  }

  return (
    <Dialog open wide title={t('title')} onClose={onClose}>
      <p>{t('advice')}</p>
      <AreaEditor areas={areas} onChange={setAreas}>
        <canvas ref={canvas} />
      </AreaEditor>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <DialogActions>
        <Button variant="secondary" onClick={onClose}>
          {t('ui:cancel')}
        </Button>
        <Button variant={areas.length > 0 ? 'danger' : 'primary'} busy={saving} onClick={save}>
          {areas.length > 0 ? t('save') : t('nothingShows')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
