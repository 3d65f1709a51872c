import { Download, Upload } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { saveFile } from '#console/renderer/common/desktop.ts';
import { exchangeFile } from '#console/renderer/common/send-file.ts';
import type { Input } from '#shared/contracts/table.ts';
import { Button } from '#shared/ui/button.tsx';
import { toast } from '#shared/ui/toast.ts';
import { sheetFailure } from './sheet-failure.ts';

interface CorrectionToolsProps {
  file: File;
  howToRead: Input<'/admin/import/problems'>;
  onBringBack: () => void;
}

export function CorrectionTools({ file, howToRead, onBringBack }: CorrectionToolsProps) {
  const { t } = useTranslation('console-import');
  const [busy, setBusy] = useState(false);

  async function download() {
    setBusy(true);
    try {
      const workbook = await exchangeFile('/admin/import/problems', file, howToRead);
      await saveFile('members-to-correct.xlsx', workbook);
    } catch (error) {
      toast.error(sheetFailure(error));
    }
    setBusy(false);
  }

  return (
    <>
      <Button variant="secondary" icon={<Download />} busy={busy} onClick={() => void download()}>
        {t('rows.download')}
      </Button>
      <Button variant="ghost" icon={<Upload />} onClick={onBringBack}>
        {t('rows.bringBack')}
      </Button>
    </>
  );
}
