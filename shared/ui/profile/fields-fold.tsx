import { ChevronDown } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FoldName } from '#shared/profile/entry.ts';
import type { Field } from '#shared/profile/fields.ts';
import styles from './details-fields.module.css';
import { fieldPath } from './form-values.ts';
import type { DetailsForm } from './use-details-form.ts';

interface FieldsFoldProps {
  form: DetailsForm;
  name: FoldName | 'horoscope' | 'gotra';
  fields: Field[];
  children: ReactNode;
}

/** Optional inputs behind one line. It starts open if one has an answer, and opens for an error. */
export function FieldsFold({ form, name, fields, children }: FieldsFoldProps) {
  const { t } = useTranslation('profile');
  const paths = fields.map(fieldPath);
  const [open, setOpen] = useState(() => paths.some((path) => form.getValues(path)));
  if (!open && paths.some((path) => form.errorOf(path))) setOpen(true);

  // Left to the browser, it would close over an error without React's knowing.
  function toggle(event: MouseEvent) {
    event.preventDefault();
    setOpen(!open);
  }

  return (
    <details
      className={styles.fold}
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary onClick={toggle}>
        <span>
          <strong>{t(`fold.${name}.title`)}</strong> <small>{t(`fold.${name}.lead`)}</small>
        </span>
        <ChevronDown />
      </summary>
      <div className={styles.fields}>{children}</div>
    </details>
  );
}
