import { useWatch } from 'react-hook-form';
import type { AnswerTo } from '#shared/profile/asked.ts';
import { FIELD, valueIn } from '#shared/profile/fields.ts';
import type { DetailsValues } from './form-values.ts';
import type { DetailsForm } from './use-details-form.ts';

/** The answers as they are typed in this form, or as they are saved if it lacks their group. */
export function useAnswers({ control, saved }: DetailsForm): AnswerTo {
  const typed: DetailsValues = useWatch({ control });
  return (name) => String(valueIn(typed[FIELD[name].group] ? typed : (saved ?? {}), name) ?? '');
}
