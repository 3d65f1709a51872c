import type { ExportColumn } from '#shared/profile/export-columns.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { useFieldLabels } from '#shared/ui/profile/use-field-labels.ts';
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
  const labelOf = useFieldLabels('column');
  return (
    <ChoiceGroup
      {...group}
      multiple
      look="list"
      className={styles.columnChoice}
      options={columns.map((value) => ({ value, label: labelOf(value) }))}
      value={chosen}
      onChange={({ target }) =>
        onChange(
          columns.filter((id) => (id === target.value ? target.checked : chosen.includes(id))),
        )
      }
    />
  );
}
