import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { asTyped } from '#console/renderer/common/typed-translations.ts';
import { additionCalls } from '#shared/contracts/calls/site/additions.ts';
import { optional, required, type Kind } from '#shared/contracts/schema/input.ts';
import { text } from '#shared/contracts/schema/kinds.ts';
import { accept, refuse } from '#shared/domain/input/parsed.ts';
import { MOST_SPELLINGS, type AddedCaste } from '#shared/profile/added-castes.ts';
import { NAME_LENGTH } from '#shared/profile/named.ts';
import { api } from '#shared/ui/api.ts';
import { PickField } from '#shared/ui/profile/pick-field.tsx';
import { useChoices } from '#shared/ui/profile/use-choices.ts';
import { TextField } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import styles from './additions.module.css';
import { adopt } from './adopt.ts';
import { NameInputs } from './name-inputs.tsx';

const splitAtCommas = (typed: string) => typed.split(',').flatMap((name) => name.trim() || []);

const spellingList: Kind<string> = {
  type: 'string',
  parse: (typed) =>
    splitAtCommas(typed).some(({ length }) => length > NAME_LENGTH)
      ? refuse('tooLong')
      : accept(typed),
};

const schemaOf = (level: CasteLevel) =>
  additionCalls['/admin/castes/save'].input.pick(['names']).shape({
    spellings: optional(spellingList),
    within: (level === 'subCaste' ? required : optional)(text(NAME_LENGTH)),
  });

export type CasteLevel = 'caste' | 'subCaste';

interface CasteDialogProps {
  level: CasteLevel;
  /** Missing for a new one. */
  caste?: AddedCaste;
  notice: ReactNode;
  onClose: () => void;
}

export function CasteDialog({ level, caste, notice, onClose }: CasteDialogProps) {
  const { t } = useTranslation(['console-additions', 'profile', 'choices']);
  const { optionsOf } = useChoices();
  const form = useCheckedForm(schemaOf(level), {
    draft: caste ? `caste ${caste.key} ${caste.version}` : `new ${level}`,
    defaultValues: {
      names: asTyped(caste?.names),
      spellings: caste?.spellings.join(', ') ?? '',
      within: caste?.within ?? '',
    },
  });
  const within = useWatch({ control: form.control, name: 'within' });

  const submit = form.submit(async (typed) => {
    const edited = { key: caste?.key, version: caste?.version };
    const spellings = splitAtCommas(typed.spellings ?? '');
    await adopt(api.post('/admin/castes/save', { ...typed, ...edited, spellings }));
    onClose();
  });

  return (
    <DialogForm
      wide
      title={t(`castes.${caste ? 'edit' : 'add'}.${level}`)}
      confirmLabel={t('save')}
      {...{ form, onClose }}
      onSubmit={submit}
    >
      <p className={styles.aside}>{t('oneLanguage')}</p>
      <NameInputs legend={t('name')} inputOf={(language) => form.field(`names.${language}`)} />
      {level === 'subCaste' && (
        <PickField
          label={t('castes.within')}
          error={form.errorOf('within')}
          options={optionsOf('caste')}
          value={within}
          onChange={(name) => form.setValue('within', name, { shouldValidate: true })}
        />
      )}
      <TextField
        optional
        label={t('castes.spellings')}
        hint={t('castes.spellingsHint', { most: MOST_SPELLINGS })}
        {...form.field('spellings')}
      />
      {!form.formState.isSubmitting && notice}
    </DialogForm>
  );
}
