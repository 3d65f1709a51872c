import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Field } from '#shared/profile/fields.ts';
import { IconButton } from '#shared/ui/button.tsx';
import type { DetailsValues } from '#shared/ui/profile/form-values.ts';
import { useDetailSections, type DetailRow } from '#shared/ui/profile/use-detail-sections.ts';
import { isSameAnswer, sourceOf, typedIn } from '#shared/ui/reading/read-values.ts';
import { SourceNote } from '#shared/ui/reading/source-note.tsx';
import { CheckInput, type CheckProps } from './check-inputs.tsx';
import styles from './check.module.css';

type ReadProps = CheckProps & { read: DetailsValues };

/** A value as a line of text. It turns into its input when asked to, or when that has more to say. */
function ReadRow({ row, field, read, ...props }: ReadProps & { row: DetailRow; field: Field }) {
  const { t } = useTranslation('portal-onboarding');
  const { form, findings } = props;
  const { path, label, value } = row;
  const typed = useWatch({ control: form.control, name: path });
  const [isOpen, setOpen] = useState(false);
  const isAsRead = isSameAnswer(field, typed, typedIn(read, field));
  if (!isOpen && (!isAsRead || form.errorOf(path))) setOpen(true);

  function open() {
    flushSync(() => setOpen(true));
    form.setFocus(path);
  }

  return isOpen ? (
    <li className={styles.input}>
      <CheckInput field={field} {...props} />
    </li>
  ) : (
    <li className={styles.row}>
      <div>
        <span>{label}</span> <strong>{value}</strong>
        <SourceNote line={sourceOf(findings, path)} />
      </div>
      <IconButton
        size="small"
        label={t('biodata.change', { label })}
        icon={<Pencil />}
        onClick={open}
      />
    </li>
  );
}

export function ReadRows({ fields, ...props }: ReadProps & { fields: Field[] }) {
  return useDetailSections(props.findings.userDetails).map(({ group, title, rows }) => {
    const shown = rows.flatMap((row) =>
      row.field && fields.includes(row.field) ? { row, field: row.field } : [],
    );
    return (
      shown.length > 0 && (
        <div key={group} className={styles.group}>
          <h3>{title}</h3>
          <ul>
            {shown.map((each) => (
              <ReadRow key={each.row.path} {...each} {...props} />
            ))}
          </ul>
        </div>
      )
    );
  });
}
