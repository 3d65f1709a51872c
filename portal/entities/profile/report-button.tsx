import { Flag } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';

const ReportForm = lazy(async () => ({
  default: (await withScriptTimeout(import('./report-form.tsx'))).ReportForm,
}));

/** For someone whose profile cannot be opened. */
export function ReportButton({ userId, size }: { userId: string; size?: 'small' }) {
  const { t } = useTranslation('portal-profile');
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button variant="secondary" size={size} icon={<Flag />} onClick={() => setOpen(true)}>
        {t('report.open')}
      </Button>
      <Dialog open={open} title={t('report.title')} onClose={close}>
        <Suspense fallback={<Spinner />}>
          <ReportForm userId={userId} onClose={close} />
        </Suspense>
      </Dialog>
    </>
  );
}
