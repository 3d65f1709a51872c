import { useWatch } from 'react-hook-form';
import { keepsHoroscopes } from '#shared/domain/religions.ts';
import { FOLD_NAMES } from '#shared/profile/entry.ts';
import { fieldsOf, type DetailField, type DetailsGroup } from '#shared/profile/fields.ts';
import { AskedInput } from './asked-input.tsx';
import { DetailInput } from './detail-input.tsx';
import styles from './details-fields.module.css';
import { FieldsFold } from './fields-fold.tsx';
import { ASKS_OWN_FIELDS } from './form-values.ts';
import { HoroscopeFields } from './horoscope-fields.tsx';
import { OwnInputs } from './own-inputs.tsx';
import { PreferenceFields } from './preference-fields.tsx';
import type { DetailsForm } from './use-details-form.ts';

interface GroupProps {
  form: DetailsForm;
  group: DetailsGroup;
  /** Fields that the page asks for elsewhere. */
  except?: DetailField[];
}

/** The horoscope, or the gotra and its kin. They are folded away where the religion has none. */
function CustomaryFields({ form, group }: GroupProps) {
  const typed = useWatch({ control: form.control, name: 'personalDetails.religion' });
  const fields = fieldsOf(group).filter(({ askedIf }) => askedIf === 'keepsHoroscopes');
  if (fields.length === 0) return null;
  const isHoroscope = group === 'basicDetails';
  const inputs = isHoroscope ? (
    <HoroscopeFields form={form} />
  ) : (
    fields.map((field) => <DetailInput key={field.name} form={form} field={field} />)
  );
  if (keepsHoroscopes(typed ?? form.saved?.personalDetails?.religion?.toString())) return inputs;
  return (
    <FieldsFold form={form} name={isHoroscope ? 'horoscope' : 'gotra'} fields={fields}>
      {inputs}
    </FieldsFold>
  );
}

function GroupFields({ form, group, except }: GroupProps) {
  const fields = fieldsOf(group).filter(
    ({ name, askedIf }) => askedIf !== 'keepsHoroscopes' && !except?.includes(name),
  );
  const inputsOf = (some: typeof fields) =>
    some.map((field) => <AskedInput key={field.name} form={form} field={field} />);
  const folds = FOLD_NAMES.map((name) => {
    const folded = fields.filter(({ fold }) => fold === name);
    return (
      folded.length > 0 && (
        <FieldsFold key={name} form={form} name={name} fields={folded}>
          {inputsOf(folded)}
        </FieldsFold>
      )
    );
  });
  return (
    <>
      {inputsOf(fields.filter(({ fold }) => !fold))}
      <CustomaryFields form={form} group={group} />
      {group === ASKS_OWN_FIELDS && <OwnInputs form={form} />}
      {folds}
    </>
  );
}

/** The inputs of one group, in as many columns as there is room for. */
export function DetailsFields({ form, group, except }: GroupProps) {
  return (
    <div className={styles.fields}>
      {group === 'partnerpreferences' ? (
        <PreferenceFields form={form} />
      ) : (
        <GroupFields form={form} group={group} except={except} />
      )}
    </div>
  );
}
