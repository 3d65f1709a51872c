import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Area } from '#shared/domain/masking.ts';
import { api } from '#shared/ui/api.ts';
import { AreaEditor } from '#shared/ui/area-editor.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { FormFailure } from '#portal/common/form-card.tsx';
import { Aside } from '#portal/common/page-parts.tsx';

interface CoverDialogProps {
  url: string;
  /** The address of the picture as it is now. */
  src: string;
  onCovered: () => void;
  onClose: () => void;
}

export function CoverDialog({ url, src, onCovered, onClose }: CoverDialogProps) {
  const { t } = useTranslation(['portal-photos', 'ui']);
  const [areas, setAreas] = useState<Area[]>([]);
  const [saving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function save() {
    setFailure(undefined);
    setSaving(true);
    await api
      .post('/user/document/cover', { url, areas })
      .then(onCovered, (error: unknown) => setFailure(failureMessage(error)));
    setSaving(false);
  }

  return (
    <Dialog open wide title={t('cover.title')} onClose={onClose}>
      <Aside>{t('cover.advice')}</Aside>
      <AreaEditor areas={areas} onChange={setAreas}>
        <img src={src} alt={t('document.title')} />
      </AreaEditor>
      <FormFailure message={failure} />
      <DialogActions>
        <Button variant="secondary" onClick={onClose}>
          {t('ui:cancel')}
        </Button>
        <Button busy={saving} onClick={save}>
          {areas.length > 0 ? t('cover.save') : t('cover.nothingShows')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
