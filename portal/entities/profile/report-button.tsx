import { Flag } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';
import type { ReportFormProps } from './report-form.tsx';

const ReportForm = lazy(async () => ({
  default: (await withScriptTimeout(import('./report-form.tsx'))).ReportForm,
}));

/** Fetches the form, and the form library with it, only when it opens. */
export function ReportDialog({ open, ...form }: { open: boolean } & ReportFormProps) {
  const { t } = useTranslation('portal-profile');
  return (
    <Dialog open={open} title={t('report.title')} onClose={form.onClose}>
      <Suspense fallback={<Spinner />}>
        <ReportForm {...form} />
      </Suspense>
    </Dialog>
  );
}

/** For someone whose profile cannot be opened. */
export function ReportButton({ userId, size }: { userId: string; size?: 'small' }) {
  const { t } = useTranslation('portal-profile');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size={size} icon={<Flag />} onClick={() => setOpen(true)}>
        {t('report.open')}
      </Button>
      <ReportDialog open={open} userId={userId} onClose={() => setOpen(false)} />
    </>
  );
}
