import { Sparkles } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { matchesPath } from '#console/renderer/entities/member/member-path.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { ButtonLink } from '#shared/ui/button.tsx';

export function FindMatchesLink({ member }: { member: MemberRecord }) {
  const { t } = useTranslation('console-introductions');
  if (member.married) return null;
  return (
    <ButtonLink variant="secondary" icon={<Sparkles />} to={matchesPath(member.id)}>
      {t('findMatches')}
    </ButtonLink>
  );
}
