import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatCount } from '#console/renderer/common/format.ts';
import { sendFile } from '#console/renderer/common/send-file.ts';
import type { ImportReport } from '#shared/contracts/records/import-report.ts';
import type { Input } from '#shared/contracts/table.ts';
import { isLanguage, LANGUAGES } from '#shared/domain/languages.ts';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';

interface ConfirmImportProps {
  file: File;
  howToRead: Input<'/admin/import/check'>;
  report: ImportReport;
  onDone: (result: ImportReport) => void;
  onClose: () => void;
}

export function ConfirmImport({ file, howToRead, report, onDone, onClose }: ConfirmImportProps) {
  const { t } = useTranslation(['console-import', 'member-columns']);
  const [language, setLanguage] = useState(currentLanguage());
  const [inviteNow, setInviteNow] = useState(true);
  const { added, partial, feeDue } = report;

  async function run() {
    const invite = inviteNow ? 'now' : 'later';
    const result = await sendFile('/admin/import/run', file, { ...howToRead, language, invite });
    void refreshCalls('/admin/invitations');
    onDone(result);
    scrollTo(0, 0);
  }

  return (
    <ConfirmDialog
      open
      title={t('confirm.title')}
      confirmLabel={t('import', { number: formatCount(added) })}
      onConfirm={run}
      onClose={onClose}
    >
      <p>{t('confirm.text')}</p>
      {partial + feeDue > 0 && (
        <Notice tone="warning">
          {partial > 0 && (
            <p>
              {t('figures.partial')}: {formatCount(partial)}
            </p>
          )}
          {feeDue > 0 && (
            <p>
              {t('figures.feeDue')}: {formatCount(feeDue)}
            </p>
          )}
        </Notice>
      )}
      <SelectField
        label={t('confirm.language')}
        options={LANGUAGES.map((value) => ({
          value,
          label: t(`member-columns:languages.${value}`),
        }))}
        value={language}
        onChange={({ target: { value } }) => isLanguage(value) && setLanguage(value)}
      />
      <Checkbox
        label={t('confirm.inviteNow')}
        checked={inviteNow}
        onChange={({ target }) => setInviteNow(target.checked)}
      />
    </ConfirmDialog>
  );
}
