import { useTranslation } from 'react-i18next';
import type { BiodataChoices } from '#shared/contracts/records/biodata.ts';
import { BIODATA_DESIGNS, INVOCATION_LENGTH, INVOCATIONS } from '#shared/profile/biodata.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { Card } from '#shared/ui/card.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import type { ChangeChoices } from './use-saved-choices.ts';

export function LookCard({ choices, change }: { choices: BiodataChoices; change: ChangeChoices }) {
  const { t } = useTranslation(['portal-biodata', 'biodata-sheet']);

  function chosen<Key extends 'design' | 'language' | 'invocation'>(key: Key) {
    return {
      value: choices[key],
      onChange: ({ target }: { target: { value: string } }) => change({ [key]: target.value }),
    };
  }

  return (
    <Card>
      <ChoiceGroup
        label={t('look.design')}
        options={BIODATA_DESIGNS.map((value) => ({ value, label: t(`design.${value}`) }))}
        {...chosen('design')}
      />
      <ChoiceGroup
        label={t('look.language')}
        options={LANGUAGES.map((value) => ({ value, label: t(`language.${value}`) }))}
        {...chosen('language')}
      />
      <SelectField
        label={t('look.invocation')}
        options={INVOCATIONS.map((value) => ({
          value,
          label: t(`biodata-sheet:invocation.${value}`),
        }))}
        {...chosen('invocation')}
      />
      {choices.invocation === 'own' && (
        <TextField
          label={t('look.ownInvocation')}
          maxLength={INVOCATION_LENGTH}
          value={choices.ownInvocation ?? ''}
          onChange={({ target }) => change({ ownInvocation: target.value })}
        />
      )}
    </Card>
  );
}
