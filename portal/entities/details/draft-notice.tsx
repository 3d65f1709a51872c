import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';

/** Without this, restored work would look saved. */
export function DraftNotice({ onDiscard }: { onDiscard?: () => void }) {
  const { t } = useTranslation('portal-onboarding');
  const discard = onDiscard && (
    <Button variant="secondary" size="small" onClick={onDiscard}>
      {t('edit.discard')}
    </Button>
  );
  return <Notice action={discard}>{t('draftKept')}</Notice>;
}
