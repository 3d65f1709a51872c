import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Aside } from '#portal/common/page-parts.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';

/** Says that opening a profile is shown to its owner, whenever that is so. */
export function VisitNotice() {
  const { t } = useTranslation('portal-notes');
  const { state, paused, withheld, showViews } = useMember();
  if (state !== 'active' || paused || withheld || !showViews) return null;
  return (
    <Aside>
      {t('visit.shown')} <Link to="/account#staying-in-touch">{t('visit.change')}</Link>
    </Aside>
  );
}
