import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';

interface NextPageProps {
  cursor: string | null;
  children: (cursor: string) => ReactNode;
}

/** Each page starts where the one before now ends, so a list that changes neither skips nor repeats. */
export function NextPage({ cursor, children }: NextPageProps) {
  const { t } = useTranslation('portal-interests');
  const [wanted, setWanted] = useState(false);
  if (!cursor) return null;
  if (wanted) return children(cursor);
  return (
    <Button variant="ghost" onClick={() => setWanted(true)}>
      {t('more')}
    </Button>
  );
}
