import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Aside } from '#portal/common/page-parts.tsx';
import { allDistricts } from '#shared/domain/places/districts.ts';
import { AGE_BANDS, COUNTED_GENDERS } from '#shared/domain/visitor-counts.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { PickField } from '#shared/ui/profile/pick-field.tsx';
import { useChoices, type Choice } from '#shared/ui/profile/use-choices.ts';
import { SelectField } from '#shared/ui/select-field.tsx';
import { CountAnswer } from './count-answer.tsx';
import styles from './count-form.module.css';
import type { Question } from './use-visitor-count.ts';

const DISTRICTS = allDistricts();

const isBlankOrIn = (options: Choice[], typed: string) =>
  !typed.trim() || options.some(({ value }) => value === typed);

export function CountForm({ firstGender }: { firstGender: Question['gender'] }) {
  const { t } = useTranslation(['portal-count', 'profile', 'choices']);
  const { labelOf, optionsOf } = useChoices();
  const [gender, setGender] = useState(firstGender);
  const [age, setAge] = useState<Question['age']>();
  const [community, setCommunity] = useState('');
  const [district, setDistrict] = useState('');

  const listed = [...optionsOf('religion'), ...optionsOf('caste')];
  const communities = [...new Map(listed.map((option) => [option.value, option])).values()];
  const districts = DISTRICTS.map((value) => ({ value, label: labelOf('district', value) }));
  const ages = AGE_BANDS.map((value) => ({
    value,
    label:
      value === AGE_BANDS.at(-1)
        ? t('ageFrom', { age: Number.parseInt(value, 10) })
        : value.replace('-', ' – '),
  }));

  return (
    <div className={styles.form}>
      <ChoiceGroup
        label={t('lookingFor')}
        options={COUNTED_GENDERS.map((value) => ({ value, label: t(`gender.${value}`) }))}
        value={gender}
        onChange={({ target }) => setGender(target.value as Question['gender'])}
      />
      <SelectField
        label={t('age')}
        placeholder={t('any')}
        options={ages}
        value={age ?? ''}
        onChange={({ target }) => setAge(AGE_BANDS.find((band) => band === target.value))}
      />
      <PickField
        label={t('community')}
        placeholder={t('any')}
        options={communities}
        value={community}
        onChange={setCommunity}
      />
      <PickField
        label={t('district')}
        placeholder={t('any')}
        options={districts}
        value={district}
        onChange={setDistrict}
      />
      <div role="status" className={styles.answer}>
        {isBlankOrIn(communities, community) && isBlankOrIn(districts, district) ? (
          <CountAnswer
            question={{
              gender,
              ...(age && { age }),
              ...(community.trim() && { community }),
              ...(district.trim() && { district }),
            }}
          />
        ) : (
          <p>{t('pickListed')}</p>
        )}
      </div>
      <Aside>{t('note')}</Aside>
    </div>
  );
}
