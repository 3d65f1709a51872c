import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { answersIn, isAsked } from '#shared/profile/asked.ts';
import type { Field } from '#shared/profile/fields.ts';
import { sectLabel, sectsOf } from '#shared/profile/sect.ts';
import { DetailInput } from './detail-input.tsx';
import { fieldPath } from './form-values.ts';
import { useAnswers } from './use-answers.ts';
import { useChoices } from './use-choices.ts';
import type { DetailsForm } from './use-details-form.ts';

interface InputProps {
  form: DetailsForm;
  field: Field;
}

/** Empties a follow-up when its reason goes, and fills it again if that was a slip of the thumb. */
function useFollowUp({ form, field }: InputProps, asked: boolean) {
  const last = useRef({ asked, setAside: '' });
  const follow = useEffectEvent((isAskedNow: boolean) => {
    if (!field.followUp || isAskedNow === last.current.asked) return;
    const path = fieldPath(field);
    const typed = form.getValues(path) ?? '';
    form.setValue(path, isAskedNow ? typed || last.current.setAside : '', { shouldDirty: true });
    last.current = { asked: isAskedNow, setAside: typed };
  });
  useEffect(() => follow(asked), [asked]);
}

function ConditionalInput({ form, field }: InputProps) {
  const answerTo = useAnswers(form);
  const asked = isAsked(field, answerTo);
  useFollowUp({ form, field }, asked);
  // The input of an answer that was saved unasked must not vanish while it is being retyped.
  const saved = answersIn(form.saved ?? {});
  const savedUnasked = saved(field.name) !== '' && !isAsked(field, saved);
  const shown = asked || savedUnasked || answerTo(field.name) !== '';
  return shown && <DetailInput form={form} field={field} />;
}

function SectInput({ form, field }: InputProps) {
  const { t } = useTranslation('fields');
  const { labelOf } = useChoices();
  const religion = useAnswers(form)('religion');
  return (
    <DetailInput
      form={form}
      field={field}
      options={sectsOf(religion).map((value) => ({ value, label: labelOf('sect', value) }))}
      label={sectLabel(t, religion)}
    />
  );
}

/** A field's input as it fits the other answers, which may be none at all. */
export function AskedInput(props: InputProps) {
  if (props.field.name === 'sect') return <SectInput {...props} />;
  return props.field.askedIf ? <ConditionalInput {...props} /> : <DetailInput {...props} />;
}
