import { createContext, use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { useHistoryState } from '#shared/ui/history-state.ts';

const PageNumber = createContext(1);

interface NextPageProps {
  /** Tells this list from any other on the page. */
  list: string;
  cursor: string | null;
  label?: string;
  children: (cursor: string) => ReactNode;
}

/**
 * Each page starts where the one before now ends, so a list that changes neither skips nor repeats.
 * Back finds the same pages open.
 */
export function NextPage({ list, cursor, label, children }: NextPageProps) {
  const { t } = useTranslation('portal-interests');
  const number = use(PageNumber) + 1;
  const [wanted, setWanted] = useHistoryState(`${list} ${number}`, false);
  if (!cursor) return null;
  if (wanted) return <PageNumber value={number}>{children(cursor)}</PageNumber>;
  return (
    <Button variant="ghost" onClick={() => setWanted(true)}>
      {label ?? t('more')}
    </Button>
  );
}
