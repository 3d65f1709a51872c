import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Area } from '#shared/domain/masking.ts';
import { api } from '#shared/ui/api.ts';
import { AreaEditor } from '#shared/ui/area-editor.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { FormFailure } from '#portal/common/form-card.tsx';
import { Aside } from '#portal/common/page-parts.tsx';
import { useSubmit } from '#shared/ui/use-submit.ts';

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
  const { busy, failure, onSubmit } = useSubmit(async () => {
    await api.post('/user/document/cover', { url, areas });
    onCovered();
  });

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
        <Button busy={busy} onClick={onSubmit}>
          {areas.length > 0 ? t('cover.save') : t('cover.nothingShows')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
