import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '#portal/common/use-action.ts';
import { setMember, useMember } from '#portal/entities/member/use-member.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import { api } from '#shared/ui/api.ts';
import { toast } from '#shared/ui/toast.ts';

type Settings = Partial<Pick<MemberInfo, 'digest' | 'showViews' | 'newsChannel'>>;

/** Settings that are saved as they are chosen. `member` shows a choice while it is being saved. */
export function useSavedSettings() {
  const { t } = useTranslation('portal-keep-in-touch');
  const member = useMember();
  const [saving, setSaving] = useState<Settings>();

  const { run: save } = useAction(async (settings: Settings) => {
    setSaving(settings);
    try {
      await setMember(await api.post('/user/settings', settings));
      toast.success(t('saved'), { id: 'settings' });
    } finally {
      setSaving(undefined);
    }
  });
  return { member: { ...member, ...saving }, save };
}
