import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { meansAny } from '#shared/domain/preferences/any.ts';
import { mustsIn, RANKED_PREFERENCES } from '#shared/domain/preferences/fields.ts';
import { listText } from '#shared/domain/preferences/lists.ts';
import { FIELD } from '#shared/profile/fields.ts';
import { ChoiceGroup } from '../choice-group.tsx';
import styles from './details-fields.module.css';
import { useDetailField, type DetailsForm } from './use-details-form.ts';
import { usePreferenceLabel } from './use-preference-label.ts';

/** Asks once which of the preferences are musts, and offers only those that have been given. */
export function MustsInput({ form }: { form: DetailsForm }) {
  const { t } = useTranslation(['profile', 'fields']);
  const preferenceLabel = usePreferenceLabel();
  const { value, setValue, input } = useDetailField(form, 'PPMusts');
  const wanted = useWatch({ control: form.control, name: 'partnerpreferences' });
  const given = RANKED_PREFERENCES.filter((name) => {
    const text = wanted?.[name];
    return text && (FIELD[name].choices?.includes(text) || !meansAny(text));
  });
  if (given.length === 0) return null;

  const musts = mustsIn(value);
  const toggle = (pressed: string) =>
    setValue(listText(given.filter((name) => musts.includes(name) !== (name === pressed))));
  return (
    <div id="musts" className={styles.divider}>
      <ChoiceGroup
        multiple
        {...input}
        label={t('musts.question')}
        hint={t('musts.hint')}
        options={given.map((name) => ({ value: name, label: preferenceLabel(name) }))}
        value={musts}
        onChange={(event) => toggle(event.target.value)}
      />
    </div>
  );
}
