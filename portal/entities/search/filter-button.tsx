import { SlidersHorizontal } from 'lucide-react';
import { lazy, Suspense, useState, useTransition, type ComponentProps, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';

const FilterDialog = lazy(async () => ({
  default: (await withScriptTimeout(import('./filter-dialog.tsx'))).FilterDialog,
}));

type FilterButtonProps = Omit<ComponentProps<typeof FilterDialog>, 'onClose'> & {
  ref: Ref<HTMLButtonElement>;
  size?: 'small';
};

/** Nothing of the dialog is fetched before this is pressed. */
export function FilterButton({ ref, size, ...dialog }: FilterButtonProps) {
  const { t } = useTranslation('portal-search');
  const [open, setOpen] = useState(false);
  const [opening, startOpening] = useTransition();
  return (
    <>
      <Button
        ref={ref}
        size={size}
        icon={<SlidersHorizontal />}
        busy={opening}
        aria-haspopup="dialog"
        onClick={() => startOpening(() => setOpen(true))}
      >
        {t('filters')}
      </Button>
      <Suspense>{open && <FilterDialog {...dialog} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
