import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';

interface ChangedMeanwhileProps<Item> {
  /** What the form was filled from. Missing for a new item. */
  opened: Item | undefined;
  latest: readonly Item[];
  onReopen: (latest: Item) => void;
}

/** What was typed stays in the form until the owner asks for the saved version. */
export function ChangedMeanwhile<Item extends { key: string; version: number }>({
  opened,
  latest,
  onReopen,
}: ChangedMeanwhileProps<Item>) {
  const { t } = useTranslation('console-additions');
  const saved = latest.find(({ key }) => key === opened?.key);
  if (!opened || saved?.version === opened.version) return null;
  const action = saved && (
    <Button variant="secondary" size="small" onClick={() => onReopen(saved)}>
      {t('meanwhile.reopen')}
    </Button>
  );
  return (
    <Notice tone="warning" action={action}>
      {t(saved ? 'meanwhile.changed' : 'meanwhile.removed')}
    </Notice>
  );
}
