import { Archive, Download } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { privacyCalls } from '#shared/contracts/calls/privacy.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { fetchFile } from '#shared/ui/download.ts';
import { TextArea, TextField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { ReasonDialog } from '#console/renderer/entities/case/reason-dialog.tsx';
import { saveFile } from '#console/renderer/common/desktop.ts';

const refresh = () => refreshCalls('/admin/holds', '/admin/user/history');

type PlaceHoldProps = Pick<ComponentProps<typeof Button>, 'variant' | 'size'> & {
  /** Without it, the dialog asks for one. */
  profileNumber?: string;
};

export function PlaceHoldButton({ profileNumber = '', ...look }: PlaceHoldProps) {
  const { t } = useTranslation('console-rights');
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...look} icon={<Archive />} onClick={() => setAsking(true)}>
        {t('hold.place')}
      </Button>
      {asking && <PlaceHoldDialog profileNumber={profileNumber} onClose={() => setAsking(false)} />}
    </>
  );
}

function PlaceHoldDialog({
  profileNumber,
  onClose,
}: {
  profileNumber: string;
  onClose: () => void;
}) {
  const { t } = useTranslation('console-rights');
  const form = useCheckedForm(privacyCalls['/admin/holds/place'].input, {
    draft: `place hold ${profileNumber}`,
    defaultValues: { profileNumber, reason: '' },
  });
  const submit = form.submit(async (hold) => {
    await api.post('/admin/holds/place', hold);
    toast.success(t('hold.on'), { description: hold.profileNumber });
    onClose();
    await refresh();
  });

  return (
    <DialogForm
      title={t('hold.place')}
      confirmLabel={t('hold.confirm')}
      {...{ form, onClose }}
      onSubmit={submit}
    >
      <p>{t('hold.effect')}</p>
      <TextField
        data-autofocus
        label={t('hold.profileNumber')}
        readOnly={profileNumber !== ''}
        autoComplete="off"
        {...form.field('profileNumber')}
      />
      <TextArea
        rows={3}
        label={t('hold.reason')}
        hint={t('hold.reasonHint')}
        {...form.field('reason')}
      />
    </DialogForm>
  );
}

/** For a record that is on hold. */
export function HoldActions({ profileNumber }: { profileNumber: string }) {
  const { t } = useTranslation('console-rights');
  const [asking, setAsking] = useState<'download' | 'release'>();
  const close = () => setAsking(undefined);

  async function downloadEvidence() {
    const file = await fetchFile('/admin/holds/evidence', { profileNumber });
    await saveFile(file.name, file);
  }

  async function release(reason: string) {
    await api.post('/admin/holds/release', { profileNumber, reason });
    toast.success(t('hold.released'), { description: profileNumber });
    await refresh();
  }

  return (
    <>
      <Button
        variant="secondary"
        size="small"
        icon={<Download />}
        onClick={() => setAsking('download')}
      >
        {t('hold.download')}
      </Button>
      <Button variant="secondary" size="small" onClick={() => setAsking('release')}>
        {t('hold.release')}
      </Button>
      <ConfirmDialog
        open={asking === 'download'}
        title={`${t('hold.download')}: ${profileNumber}`}
        confirmLabel={t('hold.download')}
        onConfirm={downloadEvidence}
        onClose={close}
      >
        <p>{t('hold.downloadEffect')}</p>
      </ConfirmDialog>
      {asking === 'release' && (
        <ReasonDialog
          draft={`release hold ${profileNumber}`}
          danger
          title={`${t('hold.release')}: ${profileNumber}`}
          text={t('hold.releaseEffect')}
          label={t('hold.reason')}
          confirmLabel={t('hold.release')}
          onConfirm={release}
          onClose={close}
        />
      )}
    </>
  );
}
