import { ImageUp } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sendFile } from '#console/renderer/common/send-file.ts';
import { BUILT_IN_LOGO } from '#shared/domain/built-in-logo.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { LogoMark } from '#shared/ui/logo.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';
import styles from './site.module.css';
import type { ApplyChange, Settings } from './use-settings.ts';

export function LogoCard({
  saved: { logo, version },
  adopt,
}: {
  saved: Settings;
  adopt: ApplyChange;
}) {
  const { t } = useTranslation(['console-site', 'console-events']);
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [removing, setRemoving] = useState(false);

  async function upload(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    setFailure(undefined);
    try {
      await adopt(sendFile('/admin/site/logo', file, { version }));
      toast.success(t('logo.saved'));
    } catch (error) {
      setFailure(failureMessage(error));
    }
    // So that choosing the same file again counts as a change.
    input.value = '';
    setBusy(false);
  }

  return (
    <Card className={styles.card}>
      <h2>{t('console-events:setting.logo')}</h2>
      <div className={styles.logo}>
        <div className={styles.previews} role="img" aria-label={t('logo.preview')}>
          {['light', 'dark'].map((ground) => (
            <span key={ground} data-ground={ground}>
              <LogoMark src={logo ?? BUILT_IN_LOGO} size={56} />
            </span>
          ))}
        </div>
        <div className={styles.logoText}>
          <p>{t('logo.hint')}</p>
          <div className={styles.buttons}>
            <Button
              variant="secondary"
              icon={<ImageUp />}
              busy={busy}
              onClick={() => picker.current?.click()}
            >
              {t('logo.choose')}
            </Button>
            {logo && (
              <Button variant="ghost" onClick={() => setRemoving(true)}>
                {t('logo.remove')}
              </Button>
            )}
          </div>
        </div>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        accept="image/png,image/jpeg,image/webp,image/heic"
        onChange={({ currentTarget }) => void upload(currentTarget)}
      />
      {failure && <Notice tone="danger">{failure}</Notice>}
      <ConfirmDialog
        open={removing}
        title={t('logo.removeQuestion')}
        confirmLabel={t('logo.remove')}
        onConfirm={() => adopt(api.post('/admin/site/save', { version, reset: ['logo'] }))}
        onClose={() => setRemoving(false)}
      >
        <p>{t('logo.removeText')}</p>
      </ConfirmDialog>
    </Card>
  );
}
