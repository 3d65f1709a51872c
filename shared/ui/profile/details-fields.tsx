import type { DetailsGroup } from '#shared/contracts/records/details.ts';
import { GROUP_FIELDS } from './detail-fields.ts';
import { DetailInput } from './detail-input.tsx';
import styles from './details-fields.module.css';
import type { DetailsForm } from './use-details-form.ts';

/** The inputs of one group, in as many columns as there is room for. */
export function DetailsFields({ form, group }: { form: DetailsForm; group: DetailsGroup }) {
  return (
    <div className={styles.fields}>
      {GROUP_FIELDS[group].map((field) => (
        <DetailInput key={field} form={form} group={group} field={field} />
      ))}
    </div>
  );
}
