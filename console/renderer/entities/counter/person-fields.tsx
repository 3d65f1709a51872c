import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { FIELD, type DetailField } from '#shared/profile/fields.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { EMAIL_KEYBOARD } from '#shared/ui/email-keyboard.ts';
import { AskedInput } from '#shared/ui/profile/asked-input.tsx';
import { sourceOf, type Findings } from '#shared/ui/reading/read-values.ts';
import { SourceNote } from '#shared/ui/reading/source-note.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import styles from '#console/renderer/entities/counter/counter.module.css';
import type { PersonFormState } from './use-person-form.ts';

const NAMES: DetailField[] = ['firstName', 'middleName', 'lastName'];
const FOR_LISTING: DetailField[] = ['dateOfBirth', 'gender', 'marriageStatus'];
export const ASKED_FIRST = [...NAMES, ...FOR_LISTING];

interface PersonFieldsProps {
  form: PersonFormState;
  member?: MemberRecord;
  findings?: Findings;
}

/** There is always one empty input after the last number. */
function PhoneInputs({ form: { particulars }, member, findings }: PersonFieldsProps) {
  const { t } = useTranslation('console-counter');
  const phones = useWatch({ control: particulars.control, name: 'phones' });
  const lastTyped = phones.map(Boolean).lastIndexOf(true);
  const known = member?.mobileNumber;
  const elsewhere = known && !member.phones.includes(known) && formatMobile(known);

  function hintOf(typed: string, at: number) {
    const isRead = findings?.mobileNumbers.map(formatMobile).includes(typed);
    if (isRead && findings?.unsure.includes('mobileNumbers'))
      return <SourceNote unsure line={sourceOf(findings, 'mobileNumbers')} />;
    return at === 0 && (elsewhere ? t('phone.elsewhere', { elsewhere }) : t('phone.hint'));
  }

  return phones
    .slice(0, Math.max(2, lastTyped + 2))
    .map((typed, at) => (
      <TextField
        key={at}
        label={at === 0 ? t('phone.first') : t('phone.more', { number: at + 1 })}
        hint={hintOf(typed, at)}
        type="tel"
        autoComplete="off"
        {...particulars.field(`phones.${at}`)}
      />
    ));
}

/** The name, the numbers, and all that a listing needs. */
export function PersonFields({ form, member, findings }: PersonFieldsProps) {
  const { t } = useTranslation(['console-counter', 'fields', 'member-columns']);
  const { details, particulars } = form;
  const inputsOf = (names: DetailField[]) =>
    names.map((name) => <AskedInput key={name} form={details} field={FIELD[name]} />);
  return (
    <div className={styles.fields}>
      {inputsOf(NAMES)}
      <PhoneInputs {...{ form, member, findings }} />
      {inputsOf(FOR_LISTING)}
      <TextField label={t('oldNumber')} autoComplete="off" {...particulars.field('oldNumber')} />
      {member?.officeRun !== false && (
        <>
          <TextField
            label={t('fields:email')}
            autoComplete="off"
            {...EMAIL_KEYBOARD}
            {...particulars.field('email')}
          />
          <ChoiceGroup
            label={t('language')}
            options={LANGUAGES.map((value) => ({
              value,
              label: t(`member-columns:languages.${value}`),
            }))}
            {...particulars.field('language')}
          />
        </>
      )}
    </div>
  );
}
