import type { ComponentProps } from 'react';
import choiceStyles from './choice.module.css';
import { classNames } from './class-names.ts';
import styles from './field.module.css';
import { useFieldNotes, type FieldProps } from './field.tsx';

type CheckboxProps = Omit<FieldProps, 'optional'> & Omit<ComponentProps<'input'>, 'type'>;

export function Checkbox({ label, hint, error, hideLabel, className, ...input }: CheckboxProps) {
  const { control, notes } = useFieldNotes({ hint, error });
  return (
    <div className={classNames(styles.field, className)}>
      <label className={choiceStyles.row}>
        <input type="checkbox" {...control} {...input} />
        <span className={hideLabel ? 'visually-hidden' : undefined}>{label}</span>
      </label>
      {notes}
    </div>
  );
}
