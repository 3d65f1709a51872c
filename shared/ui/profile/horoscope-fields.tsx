import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { GUNA_MILAN } from '#shared/domain/choices.ts';
import { statedOtherwise } from '#shared/domain/horoscope/nadi-and-gan.ts';
import { readNakshatra, readRashi } from '#shared/domain/horoscope/moon-signs.ts';
import {
  placeOfQuarter,
  quartersOf,
  usesHoroscopeMatching,
} from '#shared/domain/horoscope/quarters.ts';
import { FIELDS } from '#shared/profile/fields.ts';
import { ChoiceGroup } from '../choice-group.tsx';
import { Notice } from '../notice.tsx';
import { DetailInput } from './detail-input.tsx';
import styles from './details-fields.module.css';
import { FieldsFold } from './fields-fold.tsx';
import type { GroupValues } from './form-values.ts';
import { HoroscopeSuggestion } from './horoscope-suggestion.tsx';
import { useChoices } from './use-choices.ts';
import { useDetailField, type DetailsForm } from './use-details-form.ts';
import { useMoonText } from './use-moon-text.ts';

const HOROSCOPE_FIELDS = FIELDS.filter(({ horoscope, fold }) => horoscope && !fold);
const FOLDED = FIELDS.filter(({ fold }) => fold === 'nadiAndGan');

/** Such values are still saved: the family may need time to find the horoscope. */
function Contradiction({ basic }: { basic: GroupValues }) {
  const { t } = useTranslation('profile');
  const { labelOf } = useChoices();
  const { namesIn } = useMoonText();
  const rashi = readRashi(basic.rashi ?? '');
  const stated = readNakshatra(basic.nakshatra ?? '');
  const [nakshatra] = stated.names;
  const pada = Number(basic.pada) || stated.pada;
  if (stated.names.length > 1)
    return <Notice className={styles.fullWidth}>{t('horoscope.whichNakshatra')}</Notice>;
  if (!rashi || !nakshatra || quartersOf({ rashi, nakshatra, pada }).length > 0) return null;

  const values = {
    pada,
    rashi: labelOf('rashi', rashi),
    nakshatra: labelOf('nakshatra', nakshatra),
    right: namesIn(quartersOf({ nakshatra, pada }).map(placeOfQuarter), 'rashi'),
  };
  return (
    <Notice tone="warning" className={styles.fullWidth}>
      {pada ? t('horoscope.padaElsewhere', values) : t('horoscope.nakshatraElsewhere', values)}{' '}
      {t('horoscope.pleaseCheck')}
    </Notice>
  );
}

function NadiAndGan({ form, basic }: { form: DetailsForm; basic: GroupValues }) {
  const { differenceText } = useMoonText();
  const differences = statedOtherwise(basic, readNakshatra(basic.nakshatra ?? '').names);
  return (
    <FieldsFold form={form} name="nadiAndGan" fields={FOLDED}>
      {FOLDED.map((field) => (
        <DetailInput key={field.name} form={form} field={field} />
      ))}
      {differences.length > 0 && (
        <Notice tone="warning" className={styles.fullWidth}>
          {differences.map(differenceText).join(' ')}
        </Notice>
      )}
    </FieldsFold>
  );
}

export function HoroscopeFields({ form }: { form: DetailsForm }) {
  const { t } = useTranslation(['profile', 'fields']);
  const { value, setValue } = useDetailField(form, 'gunaMilan');
  const basic: GroupValues = useWatch({ control: form.control, name: 'basicDetails' }) ?? {};
  const matched = usesHoroscopeMatching(basic);

  return (
    <>
      <div className={styles.divider}>
        <ChoiceGroup
          optional={form.asking === 'whole'}
          label={t('fields:gunaMilan')}
          hint={value === 'no' ? t('horoscope.keptOut') : t('horoscope.why')}
          options={GUNA_MILAN.map((answer) => ({ value: answer, label: t(`gunaMilan.${answer}`) }))}
          value={matched ? 'yes' : (value ?? '')}
          onChange={(event) => setValue(event.target.value)}
        />
      </div>
      {value !== 'no' &&
        HOROSCOPE_FIELDS.map((field) => <DetailInput key={field.name} form={form} field={field} />)}
      {matched && (
        <>
          <Contradiction basic={basic} />
          <HoroscopeSuggestion form={form} />
        </>
      )}
      {value !== 'no' && <NadiAndGan form={form} basic={basic} />}
    </>
  );
}
