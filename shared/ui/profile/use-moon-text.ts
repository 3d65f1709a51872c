import { useTranslation } from 'react-i18next';
import type { Difference } from '#shared/domain/horoscope/nadi-and-gan.ts';
import type { MoonPlace } from '#shared/domain/horoscope/quarters.ts';
import { currentLanguage } from '../texts.ts';
import { useChoices } from './use-choices.ts';

const either = (names: Iterable<string>) =>
  new Intl.ListFormat(currentLanguage(), { type: 'disjunction' }).format(names);

/** Puts the places where the Moon may have stood into words. */
export function useMoonText() {
  const { t } = useTranslation('profile');
  const { labelOf } = useChoices();

  function namesIn(places: MoonPlace[], kind: 'rashi' | 'nakshatra'): string {
    const names = new Set(places.map((place) => labelOf(kind, place[kind])));
    return either(names);
  }

  function moonText(places: MoonPlace[]): string {
    const names = { rashi: namesIn(places, 'rashi'), nakshatra: namesIn(places, 'nakshatra') };
    const pada = places.length === 1 ? places[0]?.pada : undefined;
    return pada ? t('horoscope.withPada', { ...names, pada }) : t('horoscope.withoutPada', names);
  }

  const differenceText = ({ field, stated, counted }: Difference) =>
    t(`horoscope.statedOtherwise.${field}`, {
      stated: labelOf(field, stated),
      counted: either(counted.map((value) => labelOf(field, value))),
    });

  return { namesIn, moonText, differenceText };
}
