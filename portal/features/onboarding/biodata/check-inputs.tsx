import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Aside } from '#portal/common/page-parts.tsx';
import { kindOf } from '#shared/contracts/schema/profile-fields.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { FIELD, namesWith, type Field } from '#shared/profile/fields.ts';
import { Button } from '#shared/ui/button.tsx';
import { AskedInput } from '#shared/ui/profile/asked-input.tsx';
import { DetailInput } from '#shared/ui/profile/detail-input.tsx';
import { fieldPath } from '#shared/ui/profile/form-values.ts';
import { PreferenceInput } from '#shared/ui/profile/preference-fields.tsx';
import { useAnswers } from '#shared/ui/profile/use-answers.ts';
import type { DetailsForm } from '#shared/ui/profile/use-details-form.ts';
import { isSameAnswer, sourceOf, type Findings } from '#shared/ui/reading/read-values.ts';
import { SourceNote } from '#shared/ui/reading/source-note.tsx';
import styles from './check.module.css';

export interface CheckProps {
  form: DetailsForm;
  findings: Findings;
}

type InputProps = CheckProps & { field: Field };

/** The biodata's numbers that no input holds yet. It seldom says whose they are. */
function FoundNumbers({ form, findings, field }: InputProps) {
  const { t } = useTranslation(['portal-onboarding', 'fields']);
  const answerTo = useAnswers(form);
  const path = fieldPath(field);
  const isIn = (number: string) => (name: Field['name']) =>
    isSameAnswer(field, number, answerTo(name));
  const free = findings.mobileNumbers.filter(
    (number) => kindOf(field).parse(number).ok && !namesWith('kind', 'mobile').some(isIn(number)),
  );
  const isOffering = form.getValues(path) === '' && free.length > 0;
  const holdsOne = findings.mobileNumbers.some((number) => isIn(number)(field.name));
  const unsure = findings.unsure.includes('mobileNumbers');
  if (sourceOf(findings, path) || !(isOffering || holdsOne)) return null;

  return (
    <SourceNote unsure={unsure} line={sourceOf(findings, 'mobileNumbers')}>
      {isOffering && (
        <div
          className={styles.numbers}
          role="group"
          aria-label={t('biodata.numbersFor', { label: t(`fields:${field.name}`) })}
        >
          {free.map(formatMobile).map((number) => (
            <Button
              key={number}
              variant="secondary"
              size="small"
              icon={<Plus />}
              onClick={() =>
                form.setValue(path, number, { shouldDirty: true, shouldValidate: true })
              }
            >
              {number}
            </Button>
          ))}
        </div>
      )}
    </SourceNote>
  );
}

/** "Same as above" needs the address above it. */
function AddressAbove({ form }: Pick<CheckProps, 'form'>) {
  const { t } = useTranslation('fields');
  const address = useAnswers(form)('address');
  return address && <Aside>{`${t('address')}: ${address}`}</Aside>;
}

/** Any field's input, away from its usual neighbours. */
export function CheckInput({ form, findings, field }: InputProps) {
  if (field.group === 'partnerpreferences') return <PreferenceInput {...{ form, field }} />;
  const Input = field === FIELD.sect || field.followUp ? AskedInput : DetailInput;
  return (
    <>
      {field === FIELD.tempAddress && <AddressAbove form={form} />}
      <Input {...{ form, field }} />
      {field.kind === 'mobile' && <FoundNumbers {...{ form, findings, field }} />}
    </>
  );
}

export function CheckInputs({ fields, ...props }: CheckProps & { fields: Field[] }) {
  return fields.map((field) => (
    <div key={field.name} className={styles.input}>
      <CheckInput field={field} {...props} />
    </div>
  ));
}
