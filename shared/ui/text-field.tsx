import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './button.tsx';
import styles from './field.module.css';
import { Field, splitFieldProps, type FieldProps } from './field.tsx';

type TextFieldProps = FieldProps &
  ComponentProps<'input'> & {
    /** Shown inside the box, before and after the text: a unit, an icon or a button. */
    before?: ReactNode;
    after?: ReactNode;
  };

export function TextField({ before, after, ...props }: TextFieldProps) {
  const [field, input] = splitFieldProps(props);
  return (
    <Field {...field}>
      {(control) => (
        <div
          className={styles.box}
          data-has-error={control['aria-invalid']}
          data-disabled={input.disabled || undefined}
        >
          {before && <span className={styles.affix}>{before}</span>}
          <input {...control} className={styles.input} {...input} />
          {after && <span className={styles.affix}>{after}</span>}
        </div>
      )}
    </Field>
  );
}

export function PasswordField(props: Omit<TextFieldProps, 'type' | 'after'>) {
  const { t } = useTranslation('ui');
  const [shown, setShown] = useState(false);
  return (
    <TextField
      autoCapitalize="none"
      spellCheck={false}
      {...props}
      type={shown ? 'text' : 'password'}
      after={
        <IconButton
          size="small"
          label={shown ? t('hide') : t('show')}
          icon={shown ? <EyeOff /> : <Eye />}
          onClick={() => setShown(!shown)}
        />
      }
    />
  );
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>) {
  const [field, textarea] = splitFieldProps(props);
  return <Field {...field}>{(control) => <textarea rows={4} {...control} {...textarea} />}</Field>;
}
