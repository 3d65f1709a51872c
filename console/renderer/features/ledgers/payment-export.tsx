import { ChevronDown, Download } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Input } from '#shared/contracts/table.ts';
import { paymentsFileName } from '#shared/domain/payments.ts';
import { Button } from '#shared/ui/button.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { Menu, MenuItem } from '#shared/ui/menu.tsx';
import { toast } from '#shared/ui/toast.ts';
import { saveFile } from '#console/renderer/common/desktop.ts';
import { BrokenDownload, downloadExport } from '#console/renderer/common/download-export.ts';

const FORMATS = ['xlsx', 'csv'] as const;

export function PaymentExport({ filters }: { filters: Input<'/admin/payments/export'> }) {
  const { t } = useTranslation(['console-payments', 'console-export']);
  const [busy, setBusy] = useState(false);

  // Leaving the page is how an export is cancelled.
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function start(format: (typeof FORMATS)[number]) {
    const { signal } = (running.current = new AbortController());
    setBusy(true);
    try {
      const file = await downloadExport('/admin/payments/export', { ...filters, format }, signal);
      if (await saveFile(paymentsFileName(Date.now(), format), file)) {
        toast.success(t('console-export:saved'));
      }
    } catch (error) {
      if (signal.aborted) return;
      toast.error(
        error instanceof BrokenDownload ? t('console-export:broken') : failureMessage(error),
      );
    } finally {
      setBusy(false);
    }
  }

  if (busy) {
    return (
      <Button busy variant="secondary">
        {t('export.working')}
      </Button>
    );
  }
  return (
    <Menu
      label={t('export.label')}
      trigger={
        <>
          <Download /> {t('export.label')} <ChevronDown />
        </>
      }
    >
      {FORMATS.map((format) => (
        <MenuItem key={format} onSelect={() => void start(format)}>
          {t(`export.${format}`)}
        </MenuItem>
      ))}
    </Menu>
  );
}
