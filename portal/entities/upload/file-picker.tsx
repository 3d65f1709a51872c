import { Camera, FolderOpen } from 'lucide-react';
import { useRef, type ChangeEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LEAST_PHOTO_SIDE, type UploadType } from '#shared/domain/uploads.ts';
import { Button } from '#shared/ui/button.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { ButtonRow } from '#portal/common/page-parts.tsx';
import { CropDialog } from './crop-dialog.tsx';
import { LeavingQuestion } from './leaving-question.tsx';
import { PdfPasswordDialog } from './pdf-password-dialog.tsx';
import { SendingProgress, WaitingForRoom } from './sending-progress.tsx';
import styles from './uploads.module.css';
import { useUpload, type UploadOptions } from './use-upload.ts';

const ACCEPTED: Record<UploadType, string> = {
  profilePhoto: 'image/*,.heic,.heif',
  document: 'image/*,.heic,.heif,application/pdf',
};

interface FilePickerProps extends UploadOptions {
  /** The words on the button that opens the phone's files. */
  label: string;
  /** Above the buttons, for a picture that is already at hand. */
  offer?: (choose: (file: File) => unknown) => ReactNode;
}

/** Takes one picture from the camera or the files, and uploads it. */
export function FilePicker({ label, offer, ...options }: FilePickerProps) {
  const { type } = options;
  const { t } = useTranslation(['portal-photos', 'ui']);
  const { state, working, hasUnsentFile, choose, send, sendCropped, cancel } = useUpload(options);
  const files = useRef<HTMLInputElement>(null);
  const camera = useRef<HTMLInputElement>(null);

  function onChange({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // Otherwise choosing the same file again would be no change.
    target.value = '';
    if (file) void choose(file);
  }

  return (
    <div className={styles.picker}>
      <input ref={files} type="file" hidden accept={ACCEPTED[type]} onChange={onChange} />
      <input
        ref={camera}
        type="file"
        hidden
        accept="image/*"
        capture="environment"
        onChange={onChange}
      />
      {!working && offer?.(choose)}
      <ButtonRow>
        <Button
          variant="secondary"
          icon={<FolderOpen />}
          busy={working}
          onClick={() => files.current?.click()}
        >
          {label}
        </Button>
        <Button
          variant="secondary"
          className={styles.camera}
          icon={<Camera />}
          aria-disabled={working}
          onClick={() => !working && camera.current?.click()}
        >
          {t('camera')}
        </Button>
      </ButtonRow>
      {state.step === 'sending' && (
        <SendingProgress share={state.share} ticket={state.ticket} onCancel={cancel} />
      )}
      {state.step === 'queued' && <WaitingForRoom onCancel={cancel} />}
      {state.step === 'tooLarge' && <Notice tone="danger">{t(`tooLarge.${type}`)}</Notice>}
      {state.step === 'tooSmall' && (
        <Notice tone="danger">{t('tooSmall', { side: LEAST_PHOTO_SIDE })}</Notice>
      )}
      {state.step === 'failed' && (
        <Notice
          tone="danger"
          action={
            state.retry && (
              <Button variant="secondary" size="small" onClick={state.retry}>
                {t('ui:retry')}
              </Button>
            )
          }
        >
          {failureMessage(state.error)}
        </Notice>
      )}
      {state.step === 'cropping' && (
        <CropDialog original={state.picture} type={type} onDone={sendCropped} onClose={cancel} />
      )}
      {state.step === 'locked' && (
        <PdfPasswordDialog
          wrongPassword={state.wrongPassword}
          onPassword={(password) => send(state.file, password)}
          onClose={cancel}
        />
      )}
      {hasUnsentFile && <LeavingQuestion />}
    </div>
  );
}
