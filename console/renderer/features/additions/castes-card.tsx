import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MOST_ADDED_CASTES, type AddedCaste } from '#shared/profile/added-castes.ts';
import { nameIn } from '#shared/profile/named.ts';
import { api } from '#shared/ui/api.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { useChoices } from '#shared/ui/profile/use-choices.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import styles from './additions.module.css';
import { adopt } from './adopt.ts';
import { CasteDialog, type CasteLevel } from './caste-dialog.tsx';
import { ChangedMeanwhile } from './changed-meanwhile.tsx';
import { ItemRow } from './item-row.tsx';

export function CastesCard({ castes }: { castes: AddedCaste[] }) {
  const { t } = useTranslation('console-additions');
  const { labelOf } = useChoices();
  const [editing, setEditing] = useState<{ level: CasteLevel; caste?: AddedCaste }>();
  const [removing, setRemoving] = useState<string>();
  const edit = (caste: AddedCaste) =>
    setEditing({ level: caste.within ? 'subCaste' : 'caste', caste });
  const removed = castes.find(({ key }) => key === removing);

  const rowOf = (caste: AddedCaste) => (
    <ItemRow
      key={caste.key}
      item={caste}
      badge={caste.within && <Badge>{labelOf('caste', caste.within)}</Badge>}
      detail={caste.spellings.join(', ')}
      actions={[
        { label: t('edit'), onClick: () => edit(caste) },
        { label: t('remove'), onClick: () => setRemoving(caste.key) },
      ]}
    />
  );

  return (
    <Card className={styles.card}>
      <h2>{t('castes.title')}</h2>
      <p className={styles.aside}>{t('castes.lead', { most: MOST_ADDED_CASTES })}</p>
      {castes.length > 0 && <ul>{castes.map(rowOf)}</ul>}
      {castes.length < MOST_ADDED_CASTES && (
        <div className={styles.buttons}>
          {(['caste', 'subCaste'] as const).map((level) => (
            <Button
              key={level}
              variant="secondary"
              icon={<Plus />}
              onClick={() => setEditing({ level })}
            >
              {t(`castes.add.${level}`)}
            </Button>
          ))}
        </div>
      )}
      {editing && (
        <CasteDialog
          key={editing.caste?.version}
          {...editing}
          notice={<ChangedMeanwhile opened={editing.caste} latest={castes} onReopen={edit} />}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removed && (
        <ConfirmDialog
          open
          danger
          title={`${t('remove')}: ${nameIn(removed, currentLanguage())}`}
          confirmLabel={t('remove')}
          onClose={() => setRemoving(undefined)}
          onConfirm={() => adopt(api.post('/admin/castes/remove', removed))}
        >
          <p>{t('castes.remove')}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
