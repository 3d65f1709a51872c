import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatCount } from '#console/renderer/common/format.ts';
import { sendFile } from '#console/renderer/common/send-file.ts';
import type { ImportReport } from '#shared/contracts/records/import-report.ts';
import type { Input } from '#shared/contracts/table.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { refreshCalls } from '#shared/ui/use-call.ts';

const WARNED_OF = ['refused', 'incomplete', 'remarks', 'feeDue'] as const;

interface ConfirmImportProps {
  file: File;
  howToRead: Input<'/admin/import/check'>;
  report: ImportReport;
  onDone: (result: ImportReport) => void;
  onClose: () => void;
}

export function ConfirmImport({ file, howToRead, report, onDone, onClose }: ConfirmImportProps) {
  const { t } = useTranslation(['console-import', 'member-columns']);
  const [language, setLanguage] = useState<Language>();
  const [inviteNow, setInviteNow] = useState(false);
  const { added, updated, tables, unknownValues, withoutEmail } = report;
  const nameOf = (each: Language) => t(`member-columns:languages.${each}`);
  const ofSheets = new Set(
    tables.flatMap((table) => (table.skipped ? [] : nameOf(table.language))),
  );
  const unanswered = [
    ...tables.flatMap(({ missing }) => missing.filter(({ answer }) => !answer)),
    ...unknownValues.flatMap(({ values }) => values.filter(({ readAs }) => !readAs)),
  ].length;
  const warnings = [
    ...(unanswered > 0 ? [t('confirm.unanswered', { number: formatCount(unanswered) })] : []),
    ...WARNED_OF.filter((name) => report[name] > 0).map(
      (name) => `${t(`figures.${name}`)}: ${formatCount(report[name])}`,
    ),
  ];

  async function run() {
    const invite = inviteNow ? 'now' : 'later';
    const fields = { ...howToRead, language, invite, fileName: file.name.slice(0, 200) } as const;
    // One whose answer is lost is on record all the same.
    const result = await sendFile('/admin/import/run', file, fields).finally(
      () => void refreshCalls('/admin/invitations', '/admin/imports'),
    );
    onDone(result);
    scrollTo(0, 0);
  }

  return (
    <ConfirmDialog
      open
      title={t('confirm.title')}
      confirmLabel={t('import', { number: formatCount(added + updated) })}
      onConfirm={run}
      onClose={onClose}
    >
      <p>{t('confirm.text')}</p>
      {updated > 0 && <p>{`${t('figures.toUpdate')}: ${formatCount(updated)}`}</p>}
      {warnings.length > 0 && (
        <Notice tone="warning">
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Notice>
      )}
      <SelectField
        label={t('confirm.language')}
        placeholder={t('confirm.sheetLanguage', { languages: [...ofSheets].join(', ') })}
        options={LANGUAGES.map((value) => ({ value, label: nameOf(value) }))}
        value={language ?? ''}
        onChange={({ target }) => setLanguage(LANGUAGES.find((each) => each === target.value))}
      />
      {added > withoutEmail && (
        <Checkbox
          label={t('confirm.inviteNow')}
          checked={inviteNow}
          onChange={({ target }) => setInviteNow(target.checked)}
        />
      )}
    </ConfirmDialog>
  );
}
