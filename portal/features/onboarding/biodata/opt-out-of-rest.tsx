import { CheckCheck } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { INDIA } from '#shared/domain/places/countries.ts';
import type { Field } from '#shared/profile/fields.ts';
import { Button } from '#shared/ui/button.tsx';
import { useHomeCountry } from '#shared/ui/profile/country-field.tsx';
import { fieldPath, type DetailsValues } from '#shared/ui/profile/form-values.ts';
import type { DetailsForm } from '#shared/ui/profile/use-details-form.ts';
import { typedIn } from '#shared/ui/reading/read-values.ts';
import styles from './check.module.css';

/** Ticks the box of every input that is still empty, having said what each will answer. */
export function OptOutOfRest({ form, fields }: { form: DetailsForm; fields: Field[] }) {
  const { t } = useTranslation(['portal-onboarding', 'profile', 'fields']);
  const typed: DetailsValues = useWatch({ control: form.control });
  const inIndia = useHomeCountry(form) === INDIA;
  const empty = fields.flatMap((field) => {
    const { optOut, abroad } = field;
    return optOut && (inIndia || !abroad) && typedIn(typed, field) === '' ? { field, optOut } : [];
  });
  if (empty.length < 2) return null;

  function tickAll() {
    for (const { field } of empty)
      form.setValue(fieldPath(field), null, { shouldDirty: true, shouldValidate: true });
  }

  return (
    <div className={styles.rest}>
      <strong>{t('biodata.rest.title')}</strong>
      <ul>
        {empty.map(({ field: { name }, optOut }) => (
          <li key={name}>
            {t(`fields:${name}`)}: {t(`profile:optOut.${optOut}`)}
          </li>
        ))}
      </ul>
      <Button variant="secondary" icon={<CheckCheck />} onClick={tickAll}>
        {t('biodata.rest.tick')}
      </Button>
    </div>
  );
}
