import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { useAction } from '#portal/common/use-action.ts';
import { setMember, useMember } from '#portal/entities/member/use-member.ts';
import type { DigestFrequency, MemberInfo } from '#shared/contracts/records/member.ts';
import { api } from '#shared/ui/api.ts';
import { Card } from '#shared/ui/card.tsx';
import { Checkbox } from '#shared/ui/checkbox.tsx';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { toast } from '#shared/ui/toast.ts';

type Settings = Partial<Pick<MemberInfo, 'digest' | 'showViews'>>;

const FREQUENCIES: DigestFrequency[] = ['daily', 'weekly', 'off'];

export function StayingInTouchCard() {
  const { t } = useTranslation('portal-keep-in-touch');
  const member = useMember();
  const [saving, setSaving] = useState<Settings>();
  const { digest, showViews } = { ...member, ...saving };

  const { run: save } = useAction(async (settings: Settings) => {
    setSaving(settings);
    try {
      await setMember(await api.post('/user/settings', settings));
      toast.success(t('saved'), { id: 'settings' });
    } finally {
      setSaving(undefined);
    }
  });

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
