import { ArrowLeft } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { Button } from '#shared/ui/button.tsx';

/** Like the browser's Back, but a page that was opened from a link goes to `fallback`. */
export function useGoBack(fallback: string) {
  const navigate = useNavigate();
  const { key } = useLocation();
  return () => (key === 'default' ? navigate(fallback) : navigate(-1));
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
