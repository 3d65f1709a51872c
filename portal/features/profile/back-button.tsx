import { ArrowLeft } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Button } from '#shared/ui/button.tsx';

/** Like the browser's Back, but a page that was opened from a link goes to `fallback`. */
export function useGoBack(fallback: string) {
  const navigate = useNavigate();
  return () => {
    // The router counts its own history entries here.
    const { idx = 0 } = (history.state ?? {}) as { idx?: number };
    return idx > 0 ? navigate(-1) : navigate(fallback, { replace: true });
  };
}

export function BackButton({ fallback }: { fallback: string }) {
  const { t } = useTranslation('portal-profile');
  const goBack = useGoBack(fallback);
  return (
    <Button variant="ghost" size="small" icon={<ArrowLeft />} onClick={goBack}>
      {t('back')}
    </Button>
  );
}
