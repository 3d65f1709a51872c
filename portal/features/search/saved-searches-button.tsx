import { Bookmark } from 'lucide-react';
import { lazy, Suspense, useState, useTransition } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';

const SavedSearchesDialog = lazy(async () => ({
  default: (await withScriptTimeout(import('./saved-searches-dialog.tsx'))).SavedSearchesDialog,
}));

/** Nothing of saved searches is fetched before this is pressed. */
export function SavedSearchesButton() {
  const { t } = useTranslation('portal-card');
  const [open, setOpen] = useState(false);
  const [opening, startOpening] = useTransition();
  return (
    <>
      <Button
        variant="ghost"
        size="small"
        icon={<Bookmark />}
        busy={opening}
        aria-haspopup="dialog"
        onClick={() => startOpening(() => setOpen(true))}
      >
        {t('savedSearches')}
      </Button>
      <Suspense>{open && <SavedSearchesDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
