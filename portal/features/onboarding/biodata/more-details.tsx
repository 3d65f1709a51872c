import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isAsked } from '#shared/profile/asked.ts';
import type { Field } from '#shared/profile/fields.ts';
import { fieldPath } from '#shared/ui/profile/form-values.ts';
import { OwnInputs } from '#shared/ui/profile/own-inputs.tsx';
import { useAnswers } from '#shared/ui/profile/use-answers.ts';
import { SelectField } from '#shared/ui/select-field.tsx';
import { CheckInputs, type CheckProps } from './check-inputs.tsx';

interface MoreDetailsProps extends CheckProps {
  typed: Field[];
  others: Field[];
}

/** What the member had typed before, and any other field that they ask for or that is refused. */
export function MoreDetails({ typed, others, ...props }: MoreDetailsProps) {
  const { t } = useTranslation(['portal-onboarding', 'fields']);
  const { form } = props;
  const answerTo = useAnswers(form);
  const [shown, setShown] = useState(typed);
  const hidden = others.filter((field) => !shown.includes(field));
  const refused = hidden.filter((field) => form.errorOf(fieldPath(field)));
  if (refused.length > 0) setShown([...shown, ...refused]);

  const options = hidden
    .filter((field) => field.shown && isAsked(field, answerTo))
    .map(({ name }) => ({ value: name, label: t(`fields:${name}`) }));
  const show = (chosen: string) =>
    setShown([...shown, ...hidden.filter(({ name }) => name === chosen)]);

  return (
    <>
      <OwnInputs form={form} />
      <CheckInputs fields={shown} {...props} />
      <SelectField
        label={t('biodata.more.add')}
        placeholder={t('biodata.more.choose')}
        options={options}
        value=""
        onChange={({ target }) => show(target.value)}
      />
    </>
  );
}
