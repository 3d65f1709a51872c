import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { UploadType } from '#shared/domain/uploads.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { shrink, WHOLE_PICTURE } from '#shared/ui/pictures.ts';
import styles from './counter.module.css';

type CameraState = 'starting' | 'live' | 'refused' | 'missing' | 'unavailable';

const PROBLEMS: Record<string, CameraState> = {
  NotAllowedError: 'refused',
  NotFoundError: 'missing',
};

/** Without HTTPS there is no `mediaDevices`, which this turns into a rejection too. */
const openCamera = async () =>
  navigator.mediaDevices.getUserMedia({ video: { width: 1920, height: 1080 }, audio: false });

/** The middle of the frame, in the shape in which the video is shown. */
function shownPart(video: HTMLVideoElement): HTMLCanvasElement {
  const { videoWidth, videoHeight, clientWidth, clientHeight } = video;
  const canvas = document.createElement('canvas');
  const scale = Math.min(videoWidth / clientWidth, videoHeight / clientHeight);
  [canvas.width, canvas.height] = [clientWidth * scale, clientHeight * scale];
  const [left, top] = [(canvas.width - videoWidth) / 2, (canvas.height - videoHeight) / 2];
  canvas.getContext('2d')?.drawImage(video, left, top);
  return canvas;
}

interface CameraDialogProps {
  type: UploadType;
  onTaken: (picture: Blob) => void;
  onClose: () => void;
}

export function CameraDialog({ type, onTaken, onClose }: CameraDialogProps) {
  const { t } = useTranslation('console-counter');
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<CameraState>('starting');

  useEffect(() => {
    const opening = openCamera().then(
      (stream) => {
        if (video.current) video.current.srcObject = stream;
        return stream.getTracks();
      },
      (error: Error) => {
        setState(PROBLEMS[error.name] ?? 'unavailable');
        return [];
      },
    );
    // Also stops a camera that starts after the dialog has closed.
    return () => void opening.then((tracks) => tracks.forEach((track) => track.stop()));
  }, []);

  async function take() {
    if (!video.current) return;
    const picture = shownPart(video.current);
    onClose();
    onTaken(await shrink(picture, WHOLE_PICTURE, type));
  }

  return (
    <Dialog open title={t('camera.open')} onClose={onClose}>
      {state === 'starting' || state === 'live' ? (
        <>
          <video
            ref={video}
            className={styles.camera}
            data-type={type}
            autoPlay
            muted
            playsInline
            onPlaying={() => setState('live')}
          />
          <DialogActions>
            <Button data-autofocus busy={state === 'starting'} onClick={take}>
              {t('camera.take')}
            </Button>
          </DialogActions>
        </>
      ) : (
        <Notice tone="danger">{t(`camera.${state}`)}</Notice>
      )}
    </Dialog>
  );
}
