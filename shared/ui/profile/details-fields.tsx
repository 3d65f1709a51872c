import type { DetailsGroup } from '#shared/contracts/records/details.ts';
import { FIELD_ORDER, HOROSCOPE_FIELDS, type DetailField } from './detail-fields.ts';
import { DetailInput } from './detail-input.tsx';
import styles from './details-fields.module.css';
import { HoroscopeFields } from './horoscope-fields.tsx';
import { PreferenceFields } from './preference-fields.tsx';
import type { DetailsForm } from './use-details-form.ts';

const ASKED_TOGETHER: DetailField[] = ['gunaMilan', ...HOROSCOPE_FIELDS];

/** The inputs of one group, in as many columns as there is room for. */
export function DetailsFields({ form, group }: { form: DetailsForm; group: DetailsGroup }) {
  const fields: readonly DetailField[] = FIELD_ORDER[group];
  return (
    <div className={styles.fields}>
      {group === 'partnerpreferences' ? (
        <PreferenceFields form={form} />
      ) : (
        fields
          .filter((field) => !ASKED_TOGETHER.includes(field))
          .map((field) => <DetailInput key={field} form={form} group={group} field={field} />)
      )}
      {group === 'basicDetails' && <HoroscopeFields form={form} />}
    </div>
  );
}
