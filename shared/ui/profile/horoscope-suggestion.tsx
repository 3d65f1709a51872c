import { useEffect, useEffectEvent, useRef } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { MoonPlace } from '#shared/domain/horoscope/quarters.ts';
import { parseDate } from '#shared/domain/input/date.ts';
import { parseTime } from '#shared/domain/input/time.ts';
import { parseTimeZone } from '#shared/domain/input/time-zone.ts';
import type { DetailField } from '#shared/profile/fields.ts';
import { Button } from '../button.tsx';
import { failureMessage } from '../failure.ts';
import { Notice } from '../notice.tsx';
import { usePost } from '../use-call.ts';
import { followBirth, moonValues } from './dependent-fields.ts';
import styles from './details-fields.module.css';
import type { GroupValues } from './form-values.ts';
import type { DetailsForm } from './use-details-form.ts';
import { useMoonText } from './use-moon-text.ts';

/** The birth as it is typed in this form, or else as it is saved. `null` while it cannot be read. */
function useBirth({ control, saved }: DetailsForm) {
  const typed = useWatch({ control, name: 'personalDetails' });
  const { dateOfBirth, timeOfBirth, birthTimeZone } = typed ?? saved?.personalDetails ?? {};
  const date = parseDate(String(dateOfBirth ?? ''));
  const timeZone = birthTimeZone ? String(birthTimeZone) : undefined;
  if (!date.ok || (timeZone && !parseTimeZone(timeZone).ok)) return null;
  const day = { dateOfBirth: date.value, timeZone };
  if (timeOfBirth === null) return { ...day, timeOfBirth };
  const time = parseTime(String(timeOfBirth ?? ''));
  return time.ok ? { ...day, timeOfBirth: time.value } : null;
}

export function HoroscopeSuggestion({ form }: { form: DetailsForm }) {
  const { t } = useTranslation('profile');
  const { moonText } = useMoonText();
  const birth = useBirth(form);
  const { data, error } = usePost('/user/horoscope', birth, { revalidateOnFocus: false });

  function fillIn(values: GroupValues = {}) {
    for (const [name, value] of Object.entries(values)) {
      form.setValue(`basicDetails.${name as DetailField}`, value, { shouldDirty: true });
    }
  }

  const earlier = useRef<MoonPlace>(undefined);
  const follow = useEffectEvent((found: typeof data) => {
    if (!found) return;
    const { suggestion, changes } = followBirth(
      earlier.current,
      found,
      form.getValues('basicDetails'),
    );
    earlier.current = suggestion;
    fillIn(changes);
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
        {birth?.timeOfBirth ? t('horoscope.repeatedHour') : t('horoscope.fromDate')}
      </Notice>
    );
  }
  return (
    <Notice
      className={styles.fullWidth}
      title={moonText([data])}
      action={
        <Button variant="secondary" size="small" onClick={() => fillIn(moonValues(data))}>
          {t('horoscope.fillIn')}
        </Button>
      }
    >
      {t('horoscope.fromBirth')}
    </Notice>
  );
}
