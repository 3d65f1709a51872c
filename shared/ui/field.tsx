import { CircleAlert } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classNames } from './class-names.ts';
import styles from './field.module.css';

export interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  /** Says so beside the label. Required fields carry no mark, as most are. */
  optional?: boolean;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  className?: string;
}

/** Separates a field's own props from those of the control inside it. */
export function splitFieldProps<Props extends FieldProps>(props: Props) {
  const { label, hint, error, optional, hideLabel, className, ...rest } = props;
  const field: FieldProps = { label, hint, error, optional, hideLabel, className };
  return [field, rest] as const;
}

/** Ties a control to its hint and error. */
export function useFieldNotes({ hint, error }: Pick<FieldProps, 'hint' | 'error'>) {
  const id = useId();
  const control = {
    id,
    'aria-invalid': error ? true : undefined,
    'aria-describedby':
      classNames(Boolean(error) && `${id}error`, Boolean(hint) && `${id}hint`) || undefined,
  };
  const notes = (
    <>
      {error && (
        <p id={`${id}error`} className={styles.error} role="alert">
          <CircleAlert />
          {error}
        </p>
      )}
      {hint && (
        <div id={`${id}hint`} className={styles.hint}>
          {hint}
        </div>
      )}
    </>
  );
  return { control, notes };
}

export function OptionalMark() {
  const { t } = useTranslation('ui');
  return <span className={styles.optional}> {t('optional')}</span>;
}

type Control = ReturnType<typeof useFieldNotes>['control'] & { className?: string };

/** A label, hint and error around any control: spread the argument of `children` onto it. */
export function Field({
  label,
  hint,
  error,
  optional,
  hideLabel,
  className,
  children,
}: FieldProps & { children: (control: Control) => ReactNode }) {
  const { control, notes } = useFieldNotes({ hint, error });
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={control.id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
        {optional && <OptionalMark />}
      </label>
      {children({ ...control, className: styles.control })}
      {notes}
    </div>
  );
}
