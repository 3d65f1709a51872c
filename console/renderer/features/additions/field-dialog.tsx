import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { asTyped } from '#console/renderer/common/typed-translations.ts';
import { additionCalls } from '#shared/contracts/calls/site/additions.ts';
import {
  isInUse,
  LEAST_OWN_CHOICES,
  MOST_OWN_CHOICES,
  type OwnChoice,
  type OwnField,
} from '#shared/profile/own-fields.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import styles from './additions.module.css';
import { adopt } from './adopt.ts';
import { NameInputs } from './name-inputs.tsx';

const schema = additionCalls['/admin/ownFields/save'].input.pick(['names', 'shown', 'choices']);

const typedChoice = (choice?: OwnChoice) => ({
  key: choice?.key ?? '',
  names: asTyped(choice?.names),
});

interface FieldDialogProps {
  kind: OwnField['kind'];
  /** Missing for a new one. */
  field?: OwnField;
  notice: ReactNode;
  onClose: () => void;
}

export function FieldDialog({ kind, field, notice, onClose }: FieldDialogProps) {
  const { t } = useTranslation('console-additions');
  const blankChoices = Array.from({ length: kind === 'choice' ? LEAST_OWN_CHOICES : 0 }, () =>
    typedChoice(),
  );
  const form = useCheckedForm(schema, {
    draft: field ? `field ${field.key} ${field.version}` : `new ${kind} field`,
    defaultValues: {
      names: asTyped(field?.names),
      shown: field?.shown ?? false,
      choices: field?.choices.filter(isInUse).map(typedChoice) ?? blankChoices,
    },
  });
  const {
    fields: choices,
    append,
    remove,
  } = useFieldArray({ control: form.control, name: 'choices' });
  const shown = useWatch({ control: form.control, name: 'shown' });

  const submit = form.submit(async (typed) => {
    const edited = { key: field?.key, version: field?.version };
    await adopt(api.post('/admin/ownFields/save', { ...typed, ...edited, kind }));
    onClose();
  });

  return (
    <DialogForm
      wide
      title={field ? t('fields.edit') : t(`fields.add.${kind}`)}
      confirmLabel={t('save')}
      {...{ form, onClose }}
      onSubmit={submit}
    >
      <p className={styles.aside}>{t('oneLanguage')}</p>
      <NameInputs legend={t('name')} inputOf={(language) => form.field(`names.${language}`)} />

      {choices.map(({ id }, index) => (
        <div key={id} className={styles.choice}>
          <NameInputs
            legend={t('choices.number', { number: index + 1 })}
            inputOf={(language) => form.field(`choices.${index}.names.${language}`)}
          />
          {choices.length > LEAST_OWN_CHOICES && (
            <Button
              variant="ghost"
              size="small"
              icon={<X />}
              aria-label={`${t('remove')}: ${t('choices.number', { number: index + 1 })}`}
              onClick={() => remove(index)}
            />
          )}
        </div>
      ))}
      {kind === 'choice' && (
        <div className={styles.buttons}>
          {choices.length < MOST_OWN_CHOICES.inUse && (
            <Button
              variant="secondary"
              size="small"
              icon={<Plus />}
              onClick={() => append(typedChoice())}
            >
              {t('choices.add')}
            </Button>
          )}
          {field && <p className={styles.aside}>{t('choices.kept')}</p>}
        </div>
      )}

      {field?.shown === false ? (
        <p className={styles.aside}>{t('audience.staysPrivate')}</p>
      ) : (
        <ChoiceGroup
          look="list"
          label={t('audience.title')}
          options={(['private', 'shown'] as const).map((value) => ({
            value,
            label: t(`audience.${value}`),
            hint: t(`audience.${value}Hint`),
          }))}
          value={shown ? 'shown' : 'private'}
          onChange={({ target }) => form.setValue('shown', target.value === 'shown')}
        />
      )}
      {field?.shown && !shown && <Notice tone="warning">{t('audience.forGood')}</Notice>}
      {!form.formState.isSubmitting && notice}
    </DialogForm>
  );
}
