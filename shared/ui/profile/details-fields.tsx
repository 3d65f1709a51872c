import { fieldsOf, type DetailsGroup } from '#shared/profile/fields.ts';
import { DetailInput } from './detail-input.tsx';
import styles from './details-fields.module.css';
import { ASKS_OWN_FIELDS } from './form-values.ts';
import { HoroscopeFields } from './horoscope-fields.tsx';
import { OwnInputs } from './own-inputs.tsx';
import { PreferenceFields } from './preference-fields.tsx';
import type { DetailsForm } from './use-details-form.ts';

/** The inputs of one group, in as many columns as there is room for. */
export function DetailsFields({ form, group }: { form: DetailsForm; group: DetailsGroup }) {
  return (
    <div className={styles.fields}>
      {group === 'partnerpreferences' ? (
        <PreferenceFields form={form} />
      ) : (
        fieldsOf(group)
          .filter(({ name, horoscope }) => !horoscope && name !== 'gunaMilan')
          .map((field) => <DetailInput key={field.name} form={form} field={field} />)
      )}
      {group === ASKS_OWN_FIELDS && <OwnInputs form={form} />}
      {group === 'basicDetails' && <HoroscopeFields form={form} />}
    </div>
  );
}
