import { useTranslation } from 'react-i18next';
import type { IntroductionGap } from '#shared/domain/introductions.ts';

export function useGapsText() {
  const { t } = useTranslation(['console-introductions', 'review']);
  return (gaps: IntroductionGap[]) =>
    gaps.map((gap) => (gap === 'approval' ? t('notListed') : t(`review:gap.${gap}`))).join(' · ');
}
