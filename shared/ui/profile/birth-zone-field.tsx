import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Checkbox } from '../checkbox.tsx';
import styles from './details-fields.module.css';
import { useDetailField, type DetailsForm } from './use-details-form.ts';

// The list of zones is large, and few were born abroad.
const BirthZonePicker = lazy(() =>
  import('./birth-zone-picker.tsx').then((picker) => ({ default: picker.BirthZonePicker })),
);

/** Ticked, with no country yet. It is no zone, so the form cannot be saved as it stands. */
const SOMEWHERE = '?';

export function BirthZoneField({ form }: { form: DetailsForm }) {
  const { t } = useTranslation('profile');
  const zone = useDetailField(form, 'birthTimeZone');
  return (
    <div className={styles.stacked}>
      <Checkbox
        label={t('birthZone.abroad')}
        checked={Boolean(zone.value)}
        onChange={({ target }) => zone.setValue(target.checked ? SOMEWHERE : '')}
      />
      {zone.value && (
        <Suspense>
          <BirthZonePicker form={form} zone={zone} />
        </Suspense>
      )}
    </div>
  );
}
