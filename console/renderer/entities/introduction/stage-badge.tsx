import { useTranslation } from 'react-i18next';
import type { IntroductionStage } from '#shared/domain/introductions.ts';
import { Badge } from '#shared/ui/badge.tsx';

const TONES = {
  waiting: 'neutral',
  agreed: 'info',
  met: 'primary',
  engaged: 'success',
  declined: 'warning',
} as const;

export function StageBadge({ stage }: { stage: IntroductionStage }) {
  const { t } = useTranslation('console-introductions');
  return <Badge tone={TONES[stage]}>{t(`stage.${stage}`)}</Badge>;
}
