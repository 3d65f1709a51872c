import type { ComponentProps, ReactNode } from 'react';
import choiceStyles from './choice.module.css';
import { classNames } from './class-names.ts';
import styles from './field.module.css';
import { OptionalMark, splitFieldProps, useFieldNotes, type FieldProps } from './field.tsx';

type ChoiceGroupProps = FieldProps &
  Omit<ComponentProps<'input'>, 'type' | 'value'> & {
    options: readonly { value: string; label: ReactNode; hint?: ReactNode }[];
    /** Leave out when a form library registers the inputs. */
    value?: string | readonly string[];
    /** Checkboxes in place of radio buttons. */
    multiple?: boolean;
    look?: 'chips' | 'list';
  };

export function ChoiceGroup(props: ChoiceGroupProps) {
  const [field, { options, value, multiple, look = 'chips', ...input }] = splitFieldProps(props);
  const { label, optional, hideLabel, className } = field;
  const { control, notes } = useFieldNotes(field);
  const chosen = typeof value === 'string' ? [value] : value;
  return (
    <fieldset
      className={classNames(styles.field, className)}
      aria-describedby={control['aria-describedby']}
    >
      <legend className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
        {optional && <OptionalMark />}
      </legend>
      <div className={look === 'chips' ? choiceStyles.chips : undefined}>
        {options.map((option) => (
          <label
            key={option.value}
            className={look === 'chips' ? choiceStyles.chip : choiceStyles.row}
          >
            <input
              type={multiple ? 'checkbox' : 'radio'}
              name={control.id}
              value={option.value}
              checked={chosen?.includes(option.value)}
              data-invalid={control['aria-invalid']}
              {...input}
            />
            <span>
              {option.label}
              {option.hint && <span className={styles.hint}>{option.hint}</span>}
            </span>
          </label>
        ))}
      </div>
      {notes}
    </fieldset>
  );
}
