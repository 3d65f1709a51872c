import { use, useState } from 'react';
import { useController } from 'react-hook-form';
import { details, partialDetails } from '#shared/contracts/records/details.ts';
import { FIELD, type DetailsGroup } from '#shared/profile/fields.ts';
import { isOwnKey } from '#shared/profile/own-fields.ts';
import { currentLanguage } from '../texts.ts';
import { useCheckedForm } from '../use-checked-form.ts';
import { FieldNote } from './field-note.ts';
import {
  formValues,
  fieldPath,
  withChanges,
  type AnswerName,
  type DetailsValues,
  type StoredDetails,
} from './form-values.ts';

/** Staff may leave any input blank. `briefly` also leaves out the boxes such as "Not known". */
export type Asking = 'whole' | 'inPart' | 'briefly';

const whole = details.defined();
// The inputs need one type of form. A handler of this one takes `PartialDetails`.
const inPart = partialDetails.defined() as unknown as typeof whole;

/**
 * One form over some groups of details, starting from what is saved or else from a draft.
 * Its submit handler gets a `userDetails` that is ready to send.
 */
export function useDetailsForm(
  groups: readonly DetailsGroup[],
  saved: StoredDetails | null | undefined,
  draft?: DetailsValues,
  asking: Asking = 'whole',
) {
  const [defaultValues] = useState(() =>
    withChanges(formValues(groups, saved ?? {}, currentLanguage()), draft),
  );
  const form = useCheckedForm(asking === 'whole' ? whole : inPart, { defaultValues });
  return { ...form, saved, asking };
}

export type DetailsForm = ReturnType<typeof useDetailsForm>;

/** One field as a controlled input, since `null` and a list's stored value are not what is shown. */
export function useDetailField(form: DetailsForm, fieldName: AnswerName) {
  const name = fieldPath(
    isOwnKey(fieldName) ? { group: 'ownFields', name: fieldName } : FIELD[fieldName],
  );
  const { field } = useController({ control: form.control, name });
  const { onBlur, error } = form.field(name);
  const value = field.value === undefined ? '' : field.value;
  const setValue = (typed: string | null) => field.onChange(typed);
  const noteOn = use(FieldNote);
  return {
    value,
    setValue,
    note: isOwnKey(fieldName) ? undefined : noteOn?.(FIELD[fieldName], value, setValue),
    input: {
      name,
      ref: field.ref,
      error,
      onBlur: () => {
        // The check may wait for a press to end, and that press may change the value.
        const target = {
          name,
          get value() {
            return form.getValues(name);
          },
        };
        onBlur({ target, type: 'blur' });
      },
    },
  };
}
