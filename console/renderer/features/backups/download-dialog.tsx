import { useTranslation } from 'react-i18next';
import { desktop } from '#console/renderer/common/desktop.ts';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { backupCalls } from '#shared/contracts/calls/site/backups.ts';
import { CallError } from '#shared/contracts/client.ts';
import { api } from '#shared/ui/api.ts';
import { PasswordField } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';

/** Leaves it to the browser, since a backup may be far larger than a page can hold. */
function followLink(name: string, ticket: string) {
  const link = document.createElement('a');
  link.href = `/api/admin/backups/download?${new URLSearchParams({ ticket })}`;
  link.download = name;
  link.click();
}

export function DownloadDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation('console-backups');
  const form = useCheckedForm(backupCalls['/admin/backups/ticket'].input, {
    defaultValues: { password: '' },
  });

  async function download(values: { password: string }) {
    const backup = await api.post('/admin/backups/ticket', values, { readOnly: true });
    if (desktop) {
      const isSaved = await desktop
        .saveBackup(backup)
        .catch(() => Promise.reject(new CallError(0)));
      if (isSaved) toast.success(t('download.saved'));
    } else {
      followLink(backup.name, backup.ticket);
      toast.success(t('download.started'));
    }
    onClose();
  }

  return (
    <DialogForm
      title={t('download.title')}
      confirmLabel={t('download.open')}
      form={form}
      onSubmit={form.submit(download)}
      onClose={onClose}
    >
      <p>{t('download.text')}</p>
      <PasswordField
        label={t('download.password')}
        // A password that the browser fills in would prove nothing.
        autoComplete="off"
        data-autofocus
        {...form.field('password')}
      />
    </DialogForm>
  );
}
