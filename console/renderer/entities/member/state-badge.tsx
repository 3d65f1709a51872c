import { useTranslation } from 'react-i18next';
import type { MemberState } from '#shared/domain/member-state.ts';
import { Badge } from '#shared/ui/badge.tsx';

const TONES = {
  unpaid: 'neutral',
  incomplete: 'neutral',
  pending: 'info',
  active: 'success',
  rejected: 'danger',
  suspended: 'danger',
  lapsed: 'warning',
} as const;

export function StateBadge({ state }: { state: MemberState }) {
  const { t } = useTranslation('review');
  return <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>;
}
