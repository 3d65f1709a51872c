import { useTranslation } from 'react-i18next';
import type { ExportColumn } from '#shared/profile/export-columns.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import styles from './lists.module.css';

interface ColumnChoiceProps<Column extends ExportColumn> {
  label: string;
  error?: string;
  disabled?: boolean;
  columns: readonly Column[];
  chosen: readonly Column[];
  /** Gets them in the order of `columns`, whatever order they were ticked in. */
  onChange: (chosen: Column[]) => void;
}

export function ColumnChoice<Column extends ExportColumn>({
  columns,
  chosen,
  onChange,
  ...group
}: ColumnChoiceProps<Column>) {
  const { t } = useTranslation('fields');
  return (
    <ChoiceGroup
      {...group}
      multiple
      look="list"
      className={styles.columnChoice}
      options={columns.map((value) => ({ value, label: fieldLabel(t, value, 'column') }))}
      value={chosen}
      onChange={({ target }) =>
        onChange(
          columns.filter((id) => (id === target.value ? target.checked : chosen.includes(id))),
        )
      }
    />
  );
}
