import { BookOpen, Printer, ListChecks, Megaphone, PhoneForwarded } from 'lucide-react';
import { Suspense, useState, type ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { formatCount } from '#console/renderer/common/format.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { PrintDialog } from '#console/renderer/entities/biodata/print-dialog.tsx';
import { AssignDialog } from '#console/renderer/entities/follow-up/assign-dialog.tsx';
import { NotifyDialog } from '#console/renderer/entities/notice/notify-dialog.tsx';
import { ListMembersDialog } from '#console/renderer/entities/selection/list-members-dialog.tsx';
import type { SelectionProps } from '#console/renderer/entities/selection/selection-props.ts';
import styles from './lists.module.css';
import type { Ticks } from './use-selection.ts';

const BiodatasDialog = (props: SelectionProps) => <PrintDialog {...props} kind="biodatas" />;
const BookletDialog = (props: SelectionProps) => <PrintDialog {...props} kind="booklet" />;

const ACTIONS = [
  { name: 'biodatas', Icon: Printer, Dialog: BiodatasDialog, ownersOnly: false },
  { name: 'booklet', Icon: BookOpen, Dialog: BookletDialog, ownersOnly: false },
  { name: 'assign', Icon: PhoneForwarded, Dialog: AssignDialog, ownersOnly: false },
  { name: 'notify', Icon: Megaphone, Dialog: NotifyDialog, ownersOnly: true },
  { name: 'list', Icon: ListChecks, Dialog: ListMembersDialog, ownersOnly: true },
] as const;

/** A dialog keeps the selection that it was opened with, whatever it does to the list behind it. */
type Opened = Omit<SelectionProps, 'onClose'> & { Dialog: ComponentType<SelectionProps> };

interface SelectionBarProps {
  ticks: Ticks;
  rows: { id: string }[];
  /** Missing until the server has answered for these very filters. */
  total: number | undefined;
}

export function SelectionBar({ ticks, rows, total }: SelectionBarProps) {
  const { t } = useTranslation('console-lists');
  const { role } = useStaff();
  const [opened, setOpened] = useState<Opened>();
  const { selection, count } = ticks;
  const ids = rows.map(({ id }) => id);
  const offered = ACTIONS.filter(({ ownersOnly }) => role === 'owner' || !ownersOnly);

  return (
    <>
      {ids.length + count > 0 && (
        <section
          className={styles.selection}
          aria-label={t('selection.label')}
          data-any={count > 0}
        >
          <Checkbox
            label={t('selection.page')}
            checked={ids.length > 0 && ids.every(ticks.has)}
            onChange={({ target }) => ticks.set(ids, target.checked)}
          />
          {count > 0 && <strong>{t('selection.count', { total: formatCount(count) })}</strong>}
          {!ticks.isAll && total !== undefined && total > ids.length && (
            <Button variant="ghost" size="small" onClick={ticks.selectAll}>
              {t('selection.all', { total: formatCount(total) })}
            </Button>
          )}
          {count > 0 && (
            <>
              <Button variant="ghost" size="small" onClick={ticks.clear}>
                {t('selection.none')}
              </Button>
              <div className={styles.selectionActions}>
                {offered.map(({ name, Icon, Dialog }) => (
                  <Button
                    key={name}
                    variant="secondary"
                    size="small"
                    icon={<Icon />}
                    onClick={() => setOpened({ Dialog, selection, count })}
                  >
                    {t(`selection.${name}`)}
                  </Button>
                ))}
              </div>
            </>
          )}
        </section>
      )}
      <Suspense>
        {opened && <opened.Dialog {...opened} onClose={() => setOpened(undefined)} />}
      </Suspense>
    </>
  );
}
