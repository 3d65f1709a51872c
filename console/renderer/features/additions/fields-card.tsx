import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { nameIn } from '#shared/profile/named.ts';
import {
  isInUse,
  MOST_OWN_FIELDS,
  OWN_FIELD_KINDS,
  ownFieldOf,
  type OwnField,
  type OwnKey,
} from '#shared/profile/own-fields.ts';
import { api } from '#shared/ui/api.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import styles from './additions.module.css';
import { adopt } from './adopt.ts';
import { ChangedMeanwhile } from './changed-meanwhile.tsx';
import { FieldDialog } from './field-dialog.tsx';
import { ItemRow } from './item-row.tsx';

const TONES = { shown: 'info', private: 'warning', removed: 'neutral' } as const;

export function FieldsCard({ fields }: { fields: OwnField[] }) {
  const { t } = useTranslation('console-additions');
  const language = currentLanguage();
  const [editing, setEditing] = useState<{ kind: OwnField['kind']; field?: OwnField }>();
  const [switching, setSwitching] = useState<{ key: OwnKey; action: 'remove' | 'restore' }>();
  const edit = (field: OwnField) => setEditing({ kind: field.kind, field });
  const inUse = fields.filter(isInUse);
  const switched = switching && ownFieldOf(fields, switching.key);

  function rowOf(field: OwnField) {
    const state = field.removed ? 'removed' : field.shown ? 'shown' : 'private';
    const action = field.removed ? 'restore' : 'remove';
    const choices = field.choices.filter(isInUse).map((choice) => nameIn(choice, language));
    return (
      <ItemRow
        key={field.key}
        item={field}
        badge={<Badge tone={TONES[state]}>{t(`audience.${state}`)}</Badge>}
        detail={choices.join(', ')}
        actions={[
          { label: t('edit'), onClick: () => edit(field) },
          { label: t(action), onClick: () => setSwitching({ key: field.key, action }) },
        ]}
      />
    );
  }

  return (
    <Card className={styles.card}>
      <h2>{t('fields.title')}</h2>
      <p className={styles.aside}>{t('fields.lead', { most: MOST_OWN_FIELDS.inUse })}</p>
      {fields.length > 0 && (
        <ul>{[...inUse, ...fields.filter(({ removed }) => removed)].map(rowOf)}</ul>
      )}
      {inUse.length < MOST_OWN_FIELDS.inUse && (
        <div className={styles.buttons}>
          {OWN_FIELD_KINDS.map((kind) => (
            <Button
              key={kind}
              variant="secondary"
              icon={<Plus />}
              onClick={() => setEditing({ kind })}
            >
              {t(`fields.add.${kind}`)}
            </Button>
          ))}
        </div>
      )}
      {editing && (
        <FieldDialog
          key={editing.field?.version}
          {...editing}
          notice={<ChangedMeanwhile opened={editing.field} latest={fields} onReopen={edit} />}
          onClose={() => setEditing(undefined)}
        />
      )}
      {switched && (
        <ConfirmDialog
          open
          title={`${t(switching.action)}: ${nameIn(switched, language)}`}
          confirmLabel={t(switching.action)}
          onClose={() => setSwitching(undefined)}
          onConfirm={() => {
            const { key, version, kind, names } = switched;
            const removed = switching.action === 'remove';
            return adopt(api.post('/admin/ownFields/save', { key, version, kind, names, removed }));
          }}
        >
          <p>{t(`fields.${switching.action}`)}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
