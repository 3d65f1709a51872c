import { useTranslation } from 'react-i18next';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import type { DigestFrequency } from '#shared/contracts/records/member.ts';
import { Card } from '#shared/ui/card.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useSavedSettings } from './use-saved-settings.ts';

const FREQUENCIES: DigestFrequency[] = ['daily', 'weekly', 'off'];

export function StayingInTouchCard() {
  const { t } = useTranslation('portal-keep-in-touch');
  const { member, save } = useSavedSettings();
  const { digest, showViews } = member;

  if (member.married) return null;
  return (
    <Card id="staying-in-touch">
      <SectionHeading title={t('title')} />
      <ChoiceGroup
        label={t('digest.label')}
        hint={t('digest.hint')}
        options={FREQUENCIES.map((value) => ({ value, label: t(`digest.every.${value}`) }))}
        value={digest}
        onChange={({ target }) => save({ digest: target.value as DigestFrequency })}
      />
      {digest !== 'off' && !member.emailConfirmed && (
        <Notice>{t(member.email ? 'digest.unconfirmed' : 'digest.noEmail')}</Notice>
      )}
      <hr />
      <Checkbox
        label={t('views.label')}
        hint={t('views.hint')}
        checked={showViews}
        onChange={({ target }) => save({ showViews: target.checked })}
      />
    </Card>
  );
}
