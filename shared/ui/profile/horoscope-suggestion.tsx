import { useEffect, useEffectEvent, useRef } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { MoonPlace } from '#shared/domain/horoscope/quarters.ts';
import { parseDate } from '#shared/domain/input/date.ts';
import { parseTime } from '#shared/domain/input/time.ts';
import { Button } from '../button.tsx';
import { failureMessage } from '../failure.ts';
import { Notice } from '../notice.tsx';
import { usePost } from '../use-call.ts';
import styles from './details-fields.module.css';
import type { DetailsForm } from './use-details-form.ts';
import { useMoonText } from './use-moon-text.ts';

const MOON_FIELDS = ['rashi', 'nakshatra', 'pada'] as const;

/** The birth as it is typed in this form, or else as it is saved. `null` while it cannot be read. */
function useBirth({ control, saved }: DetailsForm) {
  const typed = useWatch({ control, name: 'personalDetails' });
  const { dateOfBirth, timeOfBirth } = typed ?? saved?.personalDetails ?? {};
  const date = parseDate(String(dateOfBirth ?? ''));
  if (!date.ok) return null;
  if (timeOfBirth === null) return { dateOfBirth: date.value };
  const time = parseTime(String(timeOfBirth ?? ''));
  return time.ok ? { dateOfBirth: date.value, timeOfBirth: time.value } : null;
}

export function HoroscopeSuggestion({ form }: { form: DetailsForm }) {
  const { t } = useTranslation('profile');
  const { moonText } = useMoonText();
  const { data, error } = usePost('/user/horoscope', useBirth(form), { revalidateOnFocus: false });

  function fillIn(place: MoonPlace | undefined) {
    for (const field of MOON_FIELDS) {
      form.setValue(`basicDetails.${field}`, String(place?.[field] ?? ''), { shouldDirty: true });
    }
  }

  const holds = (place: MoonPlace) =>
    MOON_FIELDS.every((field) => form.getValues(`basicDetails.${field}`) === String(place[field]));

  // What was worked out from the birth follows it. What the family gave differently stays.
  const earlier = useRef<MoonPlace>(undefined);
  const follow = useEffectEvent((found: typeof data) => {
    if (!found) return;
    if (earlier.current && holds(earlier.current)) {
      if (found.possible?.some(holds)) return;
      // Unanswered, the question would count emptied fields as a no.
      if (found.possible) form.setValue('basicDetails.gunaMilan', 'yes');
      fillIn(found.possible ? undefined : found);
    }
    earlier.current = found.possible ? undefined : found;
  });
  useEffect(() => follow(data), [data]);

  if (!data) {
    return error ? (
      <Notice className={styles.fullWidth} title={t('horoscope.noSuggestion')}>
        {failureMessage(error)}
      </Notice>
    ) : null;
  }
  if (data.possible) {
    return (
      <Notice className={styles.fullWidth} title={moonText(data.possible)}>
        {t('horoscope.fromDate')}
      </Notice>
    );
  }
  return (
    <Notice
      className={styles.fullWidth}
      title={moonText([data])}
      action={
        <Button variant="secondary" size="small" onClick={() => fillIn(data)}>
          {t('horoscope.fillIn')}
        </Button>
      }
    >
      {t('horoscope.fromBirth')}
    </Notice>
  );
}
