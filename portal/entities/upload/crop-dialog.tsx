import 'react-image-crop/dist/ReactCrop.css';
import { RotateCw } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { centerCrop, makeAspectCrop, ReactCrop, type PercentCrop } from 'react-image-crop';
import { LEAST_PHOTO_SIDE, type UploadType } from '#shared/domain/uploads.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Aside, ButtonRow } from '#portal/common/page-parts.tsx';
import { isTooSmall, turnClockwise, WHOLE_PICTURE } from '#shared/ui/pictures.ts';
import styles from './uploads.module.css';

/** The shape of a photo on a card. */
const PORTRAIT = 4 / 5;

function firstCrop({ width, height }: HTMLCanvasElement, type: UploadType): PercentCrop {
  if (type === 'document') return WHOLE_PICTURE;
  const crop = centerCrop(
    makeAspectCrop({ unit: '%', width: 100 }, PORTRAIT, width, height),
    width,
    height,
  );
  // In a tall picture the face is near the top.
  return { ...crop, y: crop.y / 2 };
}

interface CropDialogProps {
  original: HTMLCanvasElement;
  type: UploadType;
  onDone: (picture: HTMLCanvasElement, crop: PercentCrop) => unknown;
  onClose: () => void;
}

export function CropDialog({ original, type, onDone, onClose }: CropDialogProps) {
  const { t } = useTranslation(['portal-photos', 'ui']);
  const [picture, setPicture] = useState(original);
  const [crop, setCrop] = useState(() => firstCrop(original, type));
  const tooSmall = isTooSmall(picture, crop, type);
  const shown = useRef<HTMLCanvasElement>(null);
  useEffect(() => shown.current?.getContext('2d')?.drawImage(picture, 0, 0), [picture]);

  function turn() {
    const turned = turnClockwise(picture);
    setPicture(turned);
    setCrop(firstCrop(turned, type));
  }

  return (
    <Dialog open title={t('crop.title')} onClose={onClose}>
      <Aside>{t(`crop.advice.${type}`)}</Aside>
      <div className={styles.cropStage}>
        <ReactCrop
          className={styles.crop}
          crop={crop}
          aspect={type === 'profilePhoto' ? PORTRAIT : undefined}
          minWidth={48}
          minHeight={48}
          keepSelection
          onChange={(_pixels, percent) => setCrop(percent)}
          ariaLabels={{
            cropArea: t('crop.area'),
            nwDragHandle: t('crop.handle.topLeft'),
            nDragHandle: t('crop.handle.top'),
            neDragHandle: t('crop.handle.topRight'),
            eDragHandle: t('crop.handle.right'),
            seDragHandle: t('crop.handle.bottomRight'),
            sDragHandle: t('crop.handle.bottom'),
            swDragHandle: t('crop.handle.bottomLeft'),
            wDragHandle: t('crop.handle.left'),
          }}
        >
          <canvas ref={shown} width={picture.width} height={picture.height} />
        </ReactCrop>
      </div>
      {tooSmall && <Notice tone="warning">{t('crop.tooSmall', { side: LEAST_PHOTO_SIDE })}</Notice>}
      <ButtonRow>
        <Button variant="secondary" size="small" icon={<RotateCw />} onClick={turn}>
          {t('crop.turn')}
        </Button>
        {type === 'profilePhoto' && (
          <Button variant="secondary" size="small" onClick={() => onDone(picture, WHOLE_PICTURE)}>
            {t('crop.whole')}
          </Button>
        )}
      </ButtonRow>
      <DialogActions>
        <Button variant="secondary" onClick={onClose}>
          {t('ui:cancel')}
        </Button>
        <Button data-autofocus disabled={tooSmall} onClick={() => onDone(picture, crop)}>
          {t('crop.use')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
